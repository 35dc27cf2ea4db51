package desugar.backport;

import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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

    private static <T> Stream<T> cut(Stream<T> stream, Predicate<? super T> predicate, boolean takes) {
        Objects.requireNonNull(predicate);
        // The filter passes everything. It is there to mark the receiver as used at once, as the real method does.
        return StreamSupport.stream(new Cut<T>(stream.filter(element -> true), predicate, takes), stream.isParallel()).onClose(stream::close);
    }

    /** Reads its source in order, and splits only into batches of what it has read. That keeps it correct in a parallel stream. */
    static final class Cut<T> extends Spliterators.AbstractSpliterator<T> implements Consumer<T>, BooleanSupplier {
        final Stream<T> stream;
        final Predicate<? super T> predicate;
        final boolean takes;
        final boolean hasFlatMap;
        Spliterator<T> source;
        boolean prefixEnded;
        boolean isDrained;
        T current;

        Cut(Stream<T> stream, Predicate<? super T> predicate, boolean takes) {
            super(Long.MAX_VALUE, ORDERED);
            this.stream = stream;
            this.predicate = predicate;
            this.takes = takes;
            hasFlatMap = Pipelines.hasFlatMap(stream);
        }

        @Override
        public void accept(T element) {
            current = element;
        }

        /** Answers {@link Pipelines#hasFlatMap} for a later step. */
        @Override
        public boolean getAsBoolean() {
            return hasFlatMap;
        }

        /** A split pulls a batch of elements. */
        @Override
        public Spliterator<T> trySplit() {
            return hasFlatMap ? null : super.trySplit();
        }

        @Override
        public void forEachRemaining(Consumer<? super T> action) {
            if (source == null && !isDrained && (hasFlatMap || !stream.isParallel())) {
                push(action, false);
            }
            while (tryAdvance(action)) {
                continue;
            }
        }

        private void push(Consumer<? super T> action, boolean isCancellable) {
            isDrained = true;
            stream.sequential().allMatch(element -> {
                prefixEnded = prefixEnded || !predicate.test(element);
                if (takes != prefixEnded) {
                    action.accept(element);
                }
                return !(takes && prefixEnded) && !(isCancellable && Pipelines.hasHadEnough(action));
            });
        }

        @Override
        public boolean tryAdvance(Consumer<? super T> action) {
            if (source == null && !isDrained && hasFlatMap && Pipelines.isDrivenToTheEnd(action)) {
                push(action, true);
            }
            if (isDrained) {
                return false;
            }
            if (source == null) {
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
