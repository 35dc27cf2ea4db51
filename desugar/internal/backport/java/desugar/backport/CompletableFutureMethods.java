package desugar.backport;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

@Backports(CompletableFuture.class)
final class CompletableFutureMethods {
    public static <T> CompletableFuture<T> failedFuture(Throwable failure) {
        CompletableFuture<T> future = new CompletableFuture<>();
        future.completeExceptionally(failure);
        return future;
    }

    /** An old thenApply does not ask a subclass for the new future. */
    public static <T> CompletableFuture<T> copy(CompletableFuture<T> self) {
        if (self.getClass() == CompletableFuture.class) {
            return self.thenApply(value -> value);
        }
        CompletableFuture<T> copy = self.newIncompleteFuture();
        self.handle((value, failure) -> failure == null ? complete(copy, value) : fail(copy, failure));
        return copy;
    }

    /** The JDK completes a future without a subclass's methods, which may refuse. */
    private static <T> boolean complete(CompletableFuture<T> future, T value) {
        Object original = Original.COMPLETE.select(future);
        return original == null ? future.complete(value) : (Boolean) Original.COMPLETE.call(original, future, value);
    }

    private static boolean fail(CompletableFuture<?> future, Throwable cause) {
        Throwable failure = cause instanceof CompletionException ? cause : new CompletionException(cause);
        Object original = Original.FAIL.select(future);
        return original == null ? future.completeExceptionally(failure) : (Boolean) Original.FAIL.call(original, future, failure);
    }

    public static <T> CompletableFuture<T> newIncompleteFuture(CompletableFuture<?> self) {
        return new CompletableFuture<>();
    }

    public static Executor defaultExecutor(CompletableFuture<?> self) {
        return asyncPool();
    }

    /** Older JVMs avoid a common pool of one thread. */
    private static Executor asyncPool() {
        return ForkJoinPool.getCommonPoolParallelism() > 1 ? ForkJoinPool.commonPool() : CompletableFuture::runAsync;
    }

    public static <T> CompletableFuture<T> completeAsync(CompletableFuture<T> self, Supplier<? extends T> supplier) {
        return self.completeAsync(supplier, self.defaultExecutor());
    }

    public static <T> CompletableFuture<T> completeAsync(CompletableFuture<T> self, Supplier<? extends T> supplier, Executor executor) {
        Objects.requireNonNull(supplier);
        executor.execute(() -> {
            try {
                if (!self.isDone()) {
                    complete(self, supplier.get());
                }
            } catch (Throwable e) {
                fail(self, e);
            }
        });
        return self;
    }

    public static <T> CompletableFuture<T> orTimeout(CompletableFuture<T> self, long timeout, TimeUnit unit) {
        return unlessDone(self, () -> self.completeExceptionally(new TimeoutException()), timeout, unit);
    }

    public static <T> CompletableFuture<T> completeOnTimeout(CompletableFuture<T> self, T value, long timeout, TimeUnit unit) {
        return unlessDone(self, () -> self.complete(value), timeout, unit);
    }

    private static <T> CompletableFuture<T> unlessDone(CompletableFuture<T> future, Runnable action, long timeout, TimeUnit unit) {
        Objects.requireNonNull(unit);
        if (!future.isDone()) {
            Future<?> alarm = Alarms.TIMER.schedule(action, timeout, unit);
            future.whenComplete((value, failure) -> alarm.cancel(false));
        }
        return future;
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return delayedExecutor(delay, unit, asyncPool());
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        Objects.requireNonNull(unit);
        Objects.requireNonNull(executor);
        return task -> Alarms.TIMER.schedule(() -> executor.execute(task), delay, unit);
    }

    public static <T> CompletableFuture<T> exceptionallyAsync(CompletableFuture<T> self, Function<Throwable, ? extends T> recovery) {
        return (CompletableFuture<T>) CompletionStageMethods.exceptionallyAsync(self, recovery);
    }

    public static <T> CompletableFuture<T> exceptionallyAsync(CompletableFuture<T> self, Function<Throwable, ? extends T> recovery,
            Executor executor) {
        return (CompletableFuture<T>) CompletionStageMethods.exceptionallyAsync(self, recovery, executor);
    }

    public static <T> CompletableFuture<T> exceptionallyCompose(CompletableFuture<T> self, Function<Throwable, ? extends CompletionStage<T>> recovery) {
        return (CompletableFuture<T>) CompletionStageMethods.exceptionallyCompose(self, recovery);
    }

    public static <T> CompletableFuture<T> exceptionallyComposeAsync(CompletableFuture<T> self, Function<Throwable, ? extends CompletionStage<T>> recovery) {
        return (CompletableFuture<T>) CompletionStageMethods.exceptionallyComposeAsync(self, recovery);
    }

    public static <T> CompletableFuture<T> exceptionallyComposeAsync(CompletableFuture<T> self, Function<Throwable, ? extends CompletionStage<T>> recovery,
            Executor executor) {
        return (CompletableFuture<T>) CompletionStageMethods.exceptionallyComposeAsync(self, recovery, executor);
    }

    static final class Alarms {
        static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "CompletableFutureDelayScheduler");
            thread.setDaemon(true);
            return thread;
        });

        static {
            TIMER.setRemoveOnCancelPolicy(true);
            // Each package has a timer, so an idle one gives up its thread.
            TIMER.setKeepAliveTime(10, TimeUnit.SECONDS);
            TIMER.allowCoreThreadTimeOut(true);
        }
    }
}
