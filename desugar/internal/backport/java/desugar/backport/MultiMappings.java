package desugar.backport;

import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Each result goes down the pipeline while the mapper is still running, as in the JDK. To that end flatMap is given
 * a stream whose spliterator runs the mapper in its first step. Nothing but flatMap ever sees that spliterator.
 */
@Backports(Stream.class)
final class MultiMappings {
    public static <T, R> Stream<R> mapMulti(Stream<T> self, BiConsumer<? super T, ? super Consumer<R>> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMap(element -> StreamSupport.stream(new Spliterators.AbstractSpliterator<R>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super R> action) {
                mapper.accept(element, (Consumer<R>) action::accept);
                return false;
            }
        }, false));
    }

    public static <T> IntStream mapMultiToInt(Stream<T> self, BiConsumer<? super T, ? super IntConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMapToInt(element -> StreamSupport.intStream(new Spliterators.AbstractIntSpliterator(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(IntConsumer action) {
                mapper.accept(element, action);
                return false;
            }
        }, false));
    }

    public static <T> LongStream mapMultiToLong(Stream<T> self, BiConsumer<? super T, ? super LongConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMapToLong(element -> StreamSupport.longStream(new Spliterators.AbstractLongSpliterator(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(LongConsumer action) {
                mapper.accept(element, action);
                return false;
            }
        }, false));
    }

    public static <T> DoubleStream mapMultiToDouble(Stream<T> self, BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMapToDouble(element -> StreamSupport.doubleStream(new Spliterators.AbstractDoubleSpliterator(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(DoubleConsumer action) {
                mapper.accept(element, action);
                return false;
            }
        }, false));
    }
}
