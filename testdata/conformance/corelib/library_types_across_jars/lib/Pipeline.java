package library_types_across_jars.lib;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

public interface Pipeline<T> extends Supplier<Optional<T>> {
    default <R> Pipeline<R> map(Function<? super T, ? extends R> step) { return () -> get().map(step); }
    default Duration patience() { return Duration.ofSeconds(90); }
    static <T> Pipeline<T> of(T value) { return () -> Optional.of(value); }
}
