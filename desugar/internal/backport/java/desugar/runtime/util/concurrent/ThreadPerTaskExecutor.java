package desugar.runtime.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Starts a new thread for each task. */
public final class ThreadPerTaskExecutor extends AbstractExecutorService {
    private final ThreadFactory factory;
    private final CountDownLatch terminated = new CountDownLatch(1);

    /** Its lock also guards the changes of the two flags. */
    private final Set<Worker> workers = new HashSet<>();
    private volatile boolean isShutdown;
    private boolean isStopped;

    public ThreadPerTaskExecutor(ThreadFactory factory) {
        this.factory = Objects.requireNonNull(factory);
    }

    private final class Worker implements Runnable {
        private final Runnable task;
        Thread thread;

        Worker(Runnable task) {
            this.task = task;
        }

        @Override
        public void run() {
            try {
                task.run();
            } finally {
                remove(this);
            }
        }
    }

    @Override
    public void execute(Runnable task) {
        Worker worker = new Worker(Objects.requireNonNull(task));
        worker.thread = isShutdown ? null : factory.newThread(worker);
        synchronized (workers) {
            if (isShutdown || worker.thread == null) {
                throw new RejectedExecutionException();
            }
            workers.add(worker);
        }
        try {
            worker.thread.start();
        } catch (RuntimeException | Error notStarted) {
            remove(worker);
            throw notStarted;
        }
        synchronized (workers) {
            if (isStopped) { // An old JVM drops the interrupt of a thread that has not started.
                worker.thread.interrupt();
            }
        }
    }

    private void remove(Worker worker) {
        synchronized (workers) {
            workers.remove(worker);
            if (isShutdown && workers.isEmpty()) {
                terminated.countDown();
            }
        }
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return super.invokeAny(checked(tasks));
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        return super.invokeAny(checked(tasks), timeout, unit);
    }

    /** The inherited methods would look neither at the later tasks nor for an interrupt once the first task has succeeded. */
    private static <T> List<T> checked(Collection<? extends T> tasks) throws InterruptedException {
        List<T> copy = new ArrayList<>(tasks);
        if (copy.contains(null)) {
            throw new NullPointerException();
        } else if (copy.isEmpty()) {
            throw new IllegalArgumentException("'tasks' is empty");
        } else if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return copy;
    }

    @Override
    public void shutdown() {
        synchronized (workers) {
            isShutdown = true;
            remove(null);
        }
    }

    @Override
    public List<Runnable> shutdownNow() {
        synchronized (workers) {
            shutdown();
            isStopped = true;
            for (Worker worker : workers) {
                worker.thread.interrupt();
            }
        }
        return Collections.emptyList();
    }

    @Override
    public boolean isShutdown() {
        return isShutdown;
    }

    @Override
    public boolean isTerminated() {
        return terminated.getCount() == 0;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(unit);
        return isTerminated() || terminated.await(timeout, unit);
    }
}
