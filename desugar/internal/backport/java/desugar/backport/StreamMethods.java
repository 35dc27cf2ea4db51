package desugar.backport;

import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports(Stream.class)
final class StreamMethods {
    public static <T> List<T> toList(Stream<T> self) {
        return new ImmutableList<T>(self.toArray(), true);
    }

    public static <T> Stream<T> ofNullable(T element) {
        return element == null ? Stream.empty() : Stream.of(element);
    }

    public static <T> Stream<T> iterate(T seed, Predicate<? super T> hasNext, UnaryOperator<T> next) {
        return takeWhile(Stream.iterate(seed, next), hasNext);
    }

    public static <T> Stream<T> takeWhile(Stream<T> self, Predicate<? super T> predicate) {
        return cut(self, predicate, true);
    }

    public static <T> Stream<T> dropWhile(Stream<T> self, Predicate<? super T> predicate) {
        return cut(self, predicate, false);
    }

    public static <T, R> Stream<R> mapMulti(Stream<T> self, BiConsumer<? super T, ? super Consumer<R>> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMap(element -> {
            Stream.Builder<R> results = Stream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    public static <T> IntStream mapMultiToInt(Stream<T> self, BiConsumer<? super T, ? super IntConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMapToInt(element -> {
            IntStream.Builder results = IntStream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    public static <T> LongStream mapMultiToLong(Stream<T> self, BiConsumer<? super T, ? super LongConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMapToLong(element -> {
            LongStream.Builder results = LongStream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    public static <T> DoubleStream mapMultiToDouble(Stream<T> self, BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return self.flatMapToDouble(element -> {
            DoubleStream.Builder results = DoubleStream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    private static <T> Stream<T> cut(Stream<T> stream, Predicate<? super T> predicate, boolean takes) {
        Objects.requireNonNull(predicate);
        // The filter passes everything. It is there to mark the receiver as used at once, as the real method does.
        return StreamSupport.stream(new Cut<T>(stream.filter(element -> true), predicate, takes), stream.isParallel()).onClose(stream::close);
    }

    /** Reads its source in order, and splits only into batches of what it has read. That keeps it correct in a parallel stream. */
    static final class Cut<T> extends Spliterators.AbstractSpliterator<T> implements Consumer<T> {
        final Stream<T> stream;
        final Predicate<? super T> predicate;
        final boolean takes;
        Spliterator<T> source;
        boolean prefixEnded;
        T current;

        Cut(Stream<T> stream, Predicate<? super T> predicate, boolean takes) {
            super(Long.MAX_VALUE, ORDERED);
            this.stream = stream;
            this.predicate = predicate;
            this.takes = takes;
        }

        @Override
        public void accept(T element) {
            current = element;
        }

        /** Lets the stream push its elements where possible. Pulling them would buffer a whole inner stream of flatMap, which may be endless. */
        @Override
        public void forEachRemaining(Consumer<? super T> action) {
            if (!takes || source != null || prefixEnded || stream.isParallel()) {
                while (tryAdvance(action)) {
                    continue;
                }
                return;
            }
            prefixEnded = true;
            stream.allMatch(element -> {
                boolean taken = predicate.test(element);
                if (taken) {
                    action.accept(element);
                }
                return taken;
            });
        }

        @Override
        public boolean tryAdvance(Consumer<? super T> action) {
            if (source == null && !prefixEnded) {
                source = stream.spliterator();
            }
            while (!(takes && prefixEnded) && source.tryAdvance(this)) {
                prefixEnded = prefixEnded || !predicate.test(current);
                if (takes != prefixEnded) {
                    action.accept(current);
                    return true;
                }
            }
            return false;
        }
    }
}
