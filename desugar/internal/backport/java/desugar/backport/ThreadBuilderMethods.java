package desugar.backport;

import desugar.runtime.lang.ThreadBuilder;
import desugar.runtime.lang.VirtualThread;
import desugar.runtime.util.concurrent.ThreadPerTaskExecutor;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

@Backports(Thread.class)
final class ThreadBuilderMethods {
    public static ThreadBuilder.OfPlatform ofPlatform() {
        return new ThreadBuilder.Platform();
    }

    public static ThreadBuilder.OfVirtual ofVirtual() {
        return new ThreadBuilder.Virtual();
    }

    public static Thread startVirtualThread(Runnable task) {
        Thread thread = VirtualThread.create(Objects.requireNonNull(task), "", true);
        thread.start();
        return thread;
    }

    /** The older constructor has copied the values, so they are dropped again. */
    public static void initialize(Thread self, ThreadGroup group, Runnable task, String name, long stackSize, boolean inheritsLocals) {
        if (!inheritsLocals) {
            Hidden.named("inheritableThreadLocals inheritableValues").set(self, null);
        }
    }
}

@Backports(Executors.class)
final class ThreadPerTaskMethods {
    public static ExecutorService newThreadPerTaskExecutor(ThreadFactory factory) {
        return new ThreadPerTaskExecutor(factory);
    }

    public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return new ThreadPerTaskExecutor(task -> VirtualThread.create(task, "", true));
    }
}
