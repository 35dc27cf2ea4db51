package desugar.backport;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;

@Backports(Predicate.class)
final class FunctionMethods {
    @SuppressWarnings("unchecked")
    public static <T> Predicate<T> not(Predicate<? super T> predicate) {
        return (Predicate<T>) predicate.negate();
    }
}

@Backports(ThreadLocal.class)
final class ThreadLocalMethods {
    public static <T> ThreadLocal<T> withInitial(Supplier<? extends T> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<T>() {
            @Override
            protected T initialValue() {
                return supplier.get();
            }
        };
    }
}
