package desugar.backport;

import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Function;

@Backports(CompletionStage.class)
final class CompletionStageMethods {
    public static <T> CompletionStage<T> exceptionallyAsync(CompletionStage<T> self, Function<Throwable, ? extends T> recovery) {
        Objects.requireNonNull(recovery);
        return flatten(self.handle((value, failure) -> failure == null ? self
                : self.<T>handleAsync((none, cause) -> recovery.apply(cause))));
    }

    public static <T> CompletionStage<T> exceptionallyAsync(CompletionStage<T> self, Function<Throwable, ? extends T> recovery,
            Executor executor) {
        Objects.requireNonNull(recovery);
        Objects.requireNonNull(executor);
        return flatten(self.handle((value, failure) -> failure == null ? self
                : self.<T>handleAsync((none, cause) -> recovery.apply(cause), executor)));
    }

    public static <T> CompletionStage<T> exceptionallyCompose(CompletionStage<T> self, Function<Throwable, ? extends CompletionStage<T>> recovery) {
        Objects.requireNonNull(recovery);
        return flatten(self.handle((value, failure) -> failure == null ? self : recovery.apply(failure)));
    }

    public static <T> CompletionStage<T> exceptionallyComposeAsync(CompletionStage<T> self, Function<Throwable, ? extends CompletionStage<T>> recovery) {
        Objects.requireNonNull(recovery);
        return flatten(self.handle((value, failure) -> failure == null ? self
                : flatten(self.handleAsync((none, cause) -> recovery.apply(cause)))));
    }

    public static <T> CompletionStage<T> exceptionallyComposeAsync(CompletionStage<T> self, Function<Throwable, ? extends CompletionStage<T>> recovery,
            Executor executor) {
        Objects.requireNonNull(recovery);
        Objects.requireNonNull(executor);
        return flatten(self.handle((value, failure) -> failure == null ? self
                : flatten(self.handleAsync((none, cause) -> recovery.apply(cause), executor))));
    }

    private static <T> CompletionStage<T> flatten(CompletionStage<CompletionStage<T>> nested) {
        return nested.thenCompose(inner -> inner);
    }
}
