package desugar.runtime.net.http;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The threads of all clients. They are daemons, and end when they are idle. Blocking on a socket never takes a thread of the user's executor. */
final class Workers implements ThreadFactory {
    static final Executor POOL = Executors.newCachedThreadPool(new Workers("HttpClient-Worker-"));

    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, new Workers("HttpClient-Timer-"));

    static {
        TIMER.setRemoveOnCancelPolicy(true);
        TIMER.setKeepAliveTime(10, TimeUnit.SECONDS);
        TIMER.allowCoreThreadTimeOut(true);
    }

    private final String prefix;
    private final AtomicInteger count = new AtomicInteger();

    private Workers(String prefix) {
        this.prefix = prefix;
    }

    /** The task must not block, nor run a user's code. */
    static Future<?> after(Duration delay, Runnable task) {
        return TIMER.schedule(task, TimeUnit.NANOSECONDS.convert(delay), TimeUnit.NANOSECONDS);
    }

    @Override
    public Thread newThread(Runnable task) {
        Thread thread = new Thread(task, prefix + count.getAndIncrement());
        thread.setDaemon(true);
        thread.setContextClassLoader(Workers.class.getClassLoader());
        return thread;
    }
}
