package desugar.backport;

import desugar.runtime.util.concurrent.InterruptibleTask;
import desugar.runtime.util.concurrent.MinimalStage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

@Backports(ForkJoinPool.class)
final class ForkJoinPoolMethods {
    /** An old pool decides by itself how many spare threads it has and how long they stay, so only the checks remain. */
    public static void initialize(ForkJoinPool self, int parallelism, ForkJoinPool.ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler,
            boolean asyncMode, int corePoolSize, int maximumPoolSize, int minimumRunnable, Predicate<? super ForkJoinPool> saturate, long keepAliveTime, TimeUnit unit) {
        if (maximumPoolSize < parallelism || keepAliveTime <= 0) {
            throw new IllegalArgumentException();
        }
        Objects.requireNonNull(unit);
    }

    public static <T> ForkJoinTask<T> externalSubmit(ForkJoinPool self, ForkJoinTask<T> task) {
        return self.submit(task);
    }

    /** The method only allows the pool not to wake a thread. */
    public static <T> ForkJoinTask<T> lazySubmit(ForkJoinPool self, ForkJoinTask<T> task) {
        return self.submit(task);
    }

    public static <T> List<Future<T>> invokeAllUninterruptibly(ForkJoinPool self, Collection<? extends Callable<T>> tasks) {
        List<ForkJoinTask<T>> submitted = new ArrayList<>(tasks.size());
        try {
            for (Callable<T> task : tasks) {
                submitted.add(self.submit(ForkJoinTask.adapt(task)));
            }
        } catch (RuntimeException | Error e) {
            for (ForkJoinTask<T> task : submitted) {
                task.cancel(true);
            }
            throw e;
        }
        for (ForkJoinTask<T> task : submitted) {
            task.quietlyJoin();
        }
        return new ArrayList<Future<T>>(submitted);
    }
}

@Backports(ForkJoinTask.class)
final class ForkJoinTaskMethods {
    public static boolean quietlyJoin(ForkJoinTask<?> self, long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(timeout);
        try {
            if (!self.isDone()) {
                self.get(nanos, TimeUnit.NANOSECONDS);
            }
            return true;
        } catch (ExecutionException | CancellationException | TimeoutException outcome) {
            return self.isDone();
        }
    }

    public static boolean quietlyJoinUninterruptibly(ForkJoinTask<?> self, long timeout, TimeUnit unit) {
        long nanos = Math.max(unit.toNanos(timeout), 0), start = System.nanoTime();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return quietlyJoin(self, nanos - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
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

    public static <T> ForkJoinTask<T> adaptInterruptible(Callable<? extends T> callable) {
        return new InterruptibleTask<T>(Objects.requireNonNull(callable));
    }

    public static <T> ForkJoinTask<T> adaptInterruptible(Runnable runnable, T result) {
        return new InterruptibleTask<T>(Executors.callable(runnable, result));
    }

    public static ForkJoinTask<?> adaptInterruptible(Runnable runnable) {
        return new InterruptibleTask<Object>(Executors.callable(runnable));
    }
}

@Backports(CompletableFuture.class)
final class MinimalStageMethods {
    public static <T> CompletionStage<T> completedStage(T value) {
        return MinimalStage.completed(value);
    }

    public static <T> CompletionStage<T> failedStage(Throwable failure) {
        return MinimalStage.failed(failure);
    }

    /** The step in between wraps a failure in a CompletionException. */
    public static <T> CompletionStage<T> minimalCompletionStage(CompletableFuture<T> self) {
        return MinimalStage.of(self.thenApply(value -> value));
    }
}
