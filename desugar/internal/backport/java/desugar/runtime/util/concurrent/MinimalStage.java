package desugar.runtime.util.concurrent;

import desugar.runtime.lang.JdkMethod;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A future that offers only the methods of CompletionStage, for Java 8.
 * That Java does not ask a subclass for the futures that depend on it, so each method has to wrap its result.
 */
public final class MinimalStage<T> extends CompletableFuture<T> {
    private static final JdkMethod REAL = new JdkMethod(CompletableFuture.class, "minimalCompletionStage");
    private static final JdkMethod REAL_FAILED = new JdkMethod(CompletableFuture.class, "failedStage", Throwable.class);

    private MinimalStage() {}

    /** Returns a stage that completes exactly as the future does. */
    public static <T> CompletableFuture<T> of(CompletableFuture<T> future) {
        MinimalStage<T> stage = new MinimalStage<>();
        future.handle(stage::settle);
        return stage;
    }

    @SuppressWarnings("unchecked")
    public static <T> CompletionStage<T> completed(T value) {
        CompletableFuture<T> future = completedFuture(value);
        return REAL.exists() ? (CompletionStage<T>) REAL.call(future) : of(future);
    }

    @SuppressWarnings("unchecked")
    public static <T> CompletionStage<T> failed(Throwable failure) {
        return REAL.exists() ? (CompletionStage<T>) REAL_FAILED.call(null, failure) : of(CompletableFuture.<T>failedFuture(failure));
    }

    private boolean settle(T value, Throwable failure) {
        return failure == null ? super.complete(value) : super.completeExceptionally(failure);
    }

    @Override
    public CompletableFuture<T> toCompletableFuture() {
        return super.thenApply(value -> value);
    }

    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new MinimalStage<>();
    }

    @Override
    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> f) {
        return of(super.thenApply(f));
    }

    @Override
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f) {
        return of(super.thenApplyAsync(f));
    }

    @Override
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> f, Executor executor) {
        return of(super.thenApplyAsync(f, executor));
    }

    @Override
    public CompletableFuture<Void> thenAccept(Consumer<? super T> f) {
        return of(super.thenAccept(f));
    }

    @Override
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> f) {
        return of(super.thenAcceptAsync(f));
    }

    @Override
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> f, Executor executor) {
        return of(super.thenAcceptAsync(f, executor));
    }

    @Override
    public CompletableFuture<Void> thenRun(Runnable f) {
        return of(super.thenRun(f));
    }

    @Override
    public CompletableFuture<Void> thenRunAsync(Runnable f) {
        return of(super.thenRunAsync(f));
    }

    @Override
    public CompletableFuture<Void> thenRunAsync(Runnable f, Executor executor) {
        return of(super.thenRunAsync(f, executor));
    }

    @Override
    public <U, V> CompletableFuture<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) {
        return of(super.thenCombine(other, f));
    }

    @Override
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f) {
        return of(super.thenCombineAsync(other, f));
    }

    @Override
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> f, Executor executor) {
        return of(super.thenCombineAsync(other, f, executor));
    }

    @Override
    public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> f) {
        return of(super.thenAcceptBoth(other, f));
    }

    @Override
    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> f) {
        return of(super.thenAcceptBothAsync(other, f));
    }

    @Override
    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> f, Executor executor) {
        return of(super.thenAcceptBothAsync(other, f, executor));
    }

    @Override
    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable f) {
        return of(super.runAfterBoth(other, f));
    }

    @Override
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable f) {
        return of(super.runAfterBothAsync(other, f));
    }

    @Override
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable f, Executor executor) {
        return of(super.runAfterBothAsync(other, f, executor));
    }

    @Override
    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> f) {
        return of(super.applyToEither(other, f));
    }

    @Override
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> f) {
        return of(super.applyToEitherAsync(other, f));
    }

    @Override
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> f, Executor executor) {
        return of(super.applyToEitherAsync(other, f, executor));
    }

    @Override
    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> f) {
        return of(super.acceptEither(other, f));
    }

    @Override
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> f) {
        return of(super.acceptEitherAsync(other, f));
    }

    @Override
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> f, Executor executor) {
        return of(super.acceptEitherAsync(other, f, executor));
    }

    @Override
    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable f) {
        return of(super.runAfterEither(other, f));
    }

    @Override
    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable f) {
        return of(super.runAfterEitherAsync(other, f));
    }

    @Override
    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable f, Executor executor) {
        return of(super.runAfterEitherAsync(other, f, executor));
    }

    @Override
    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> f) {
        return of(super.thenCompose(f));
    }

    @Override
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> f) {
        return of(super.thenComposeAsync(f));
    }

    @Override
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> f, Executor executor) {
        return of(super.thenComposeAsync(f, executor));
    }

    @Override
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> f) {
        return of(super.whenComplete(f));
    }

    @Override
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> f) {
        return of(super.whenCompleteAsync(f));
    }

    @Override
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> f, Executor executor) {
        return of(super.whenCompleteAsync(f, executor));
    }

    @Override
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> f) {
        return of(super.handle(f));
    }

    @Override
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f) {
        return of(super.handleAsync(f));
    }

    @Override
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> f, Executor executor) {
        return of(super.handleAsync(f, executor));
    }

    @Override
    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> f) {
        return of(super.exceptionally(f));
    }

    @Override
    public T get() {
        throw new UnsupportedOperationException();
    }

    @Override
    public T get(long timeout, TimeUnit unit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public T getNow(T ifAbsent) {
        throw new UnsupportedOperationException();
    }

    @Override
    public T join() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean complete(T value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean completeExceptionally(Throwable failure) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void obtrudeValue(T value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void obtrudeException(Throwable failure) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isDone() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isCancelled() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isCompletedExceptionally() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int getNumberOfDependents() {
        throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
        throw new UnsupportedOperationException();
    }
}
