package desugar.backport;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

@Backports(Future.class)
final class FutureMethods {
    private static final String COMPLETABLE = ".util.concurrent.CompletableFuture";

    public static <V> V resultNow(Future<V> self) {
        if (!self.isDone()) {
            throw illegalState(!isA(self, COMPLETABLE), "Task has not completed");
        }
        try {
            return getUninterruptibly(self);
        } catch (ExecutionException e) {
            throw illegalState(!isA(self, COMPLETABLE), "Task completed with exception");
        } catch (CancellationException e) {
            throw illegalState(!isA(self, COMPLETABLE), "Task was cancelled");
        }
    }

    public static Throwable exceptionNow(Future<?> self) {
        boolean isWorded = !isA(self, COMPLETABLE) && !isA(self, ".util.concurrent.ForkJoinTask");
        if (!self.isDone()) {
            throw illegalState(isWorded, "Task has not completed");
        }
        if (self.isCancelled()) {
            throw illegalState(isWorded, "Task was cancelled");
        }
        try {
            getUninterruptibly(self);
        } catch (ExecutionException e) {
            return e.getCause();
        }
        throw illegalState(isWorded, "Task completed with a result");
    }

    public static Future.State state(Future<?> self) {
        if (!self.isDone()) {
            return Future.State.RUNNING;
        } else if (self.isCancelled()) {
            return Future.State.CANCELLED;
        }
        try {
            getUninterruptibly(self);
            return Future.State.SUCCESS;
        } catch (ExecutionException e) {
            return Future.State.FAILED;
        }
    }

    private static IllegalStateException illegalState(boolean isWorded, String message) {
        return new IllegalStateException(isWorded ? message : null);
    }

    /** Recognises by name the futures that give no message, since old JVMs lack those classes and streamsupport has its own. */
    private static boolean isA(Future<?> future, String nameSuffix) {
        Class<?> type = future.getClass();
        while (type != null && !type.getName().endsWith(nameSuffix)) {
            type = type.getSuperclass();
        }
        return type != null;
    }

    /** The JDK's own futures do not call a subclass's get. */
    @SuppressWarnings("unchecked")
    private static <V> V getUninterruptibly(Future<V> future) throws ExecutionException {
        Object original = Original.GET_RESULT.select(future);
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return original == null ? future.get() : (V) Original.GET_RESULT.call(original, future);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

@Backports(ExecutorService.class)
final class ExecutorServiceMethods {
    public static void close(ExecutorService self) {
        if (self.isTerminated()) {
            return;
        }
        self.shutdown();
        if (!self.isShutdown() && self.getClass().getName().endsWith(".util.concurrent.ForkJoinPool")) {
            return; // the common pool, which never ends
        }
        boolean interrupted = false;
        for (boolean ended = false; !ended;) {
            try {
                ended = self.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                if (!interrupted) {
                    self.shutdownNow();
                }
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
