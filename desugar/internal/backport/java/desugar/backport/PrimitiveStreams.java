package desugar.backport;

import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BooleanSupplier;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;

/** Ints and doubles pass through the code for longs, so that none is boxed. */
@Backports
final class PrimitiveStreams {
    static LongStream cut(LongStream stream, LongPredicate predicate, boolean takes) {
        Objects.requireNonNull(predicate);
        return StreamSupport.longStream(new Cut(stream.filter(element -> true), predicate, takes), stream.isParallel()).onClose(stream::close);
    }

    static IntStream cut(IntStream stream, IntPredicate predicate, boolean takes) {
        Objects.requireNonNull(predicate);
        return cut(stream.asLongStream(), wide -> predicate.test((int) wide), takes).mapToInt(wide -> (int) wide);
    }

    static DoubleStream cut(DoubleStream stream, DoublePredicate predicate, boolean takes) {
        Objects.requireNonNull(predicate);
        LongStream all = stream.mapToLong(Double::doubleToRawLongBits);
        return cut(all, bits -> predicate.test(Double.longBitsToDouble(bits)), takes).mapToDouble(Double::longBitsToDouble);
    }

    /** Avoids Java 8's endless iterate. That computes one element ahead, so next would be given the one that hasNext refuses. */
    static LongStream iterate(long seed, LongPredicate hasNext, LongUnaryOperator next) {
        long[] last = {seed};
        boolean[] started = {false};
        return cut(LongStream.generate(() -> {
            last[0] = started[0] ? next.applyAsLong(last[0]) : seed;
            started[0] = true;
            return last[0];
        }), hasNext, true);
    }

    /** The Cut of StreamMethods, for longs. */
    static final class Cut extends Spliterators.AbstractLongSpliterator implements LongConsumer, BooleanSupplier {
        final LongStream stream;
        final LongPredicate predicate;
        final boolean takes;
        final boolean hasFlatMap;
        Spliterator.OfLong source;
        boolean prefixEnded;
        boolean isDrained;
        long current;

        Cut(LongStream stream, LongPredicate predicate, boolean takes) {
            super(Long.MAX_VALUE, ORDERED);
            this.stream = stream;
            this.predicate = predicate;
            this.takes = takes;
            hasFlatMap = Pipelines.hasFlatMap(stream);
        }

        @Override
        public void accept(long element) {
            current = element;
        }

        /** Answers {@link Pipelines#hasFlatMap} for a later step. */
        @Override
        public boolean getAsBoolean() {
            return hasFlatMap;
        }

        /** A split pulls a batch of elements. */
        @Override
        public Spliterator.OfLong trySplit() {
            return hasFlatMap ? null : super.trySplit();
        }

        @Override
        public void forEachRemaining(LongConsumer action) {
            if (source == null && !isDrained && (hasFlatMap || !stream.isParallel())) {
                push(action, false);
            }
            while (tryAdvance(action)) {
                continue;
            }
        }

        private void push(LongConsumer action, boolean isCancellable) {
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
        public boolean tryAdvance(LongConsumer action) {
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

@Backports(IntStream.class)
final class IntStreamMethods {
    public static IntStream takeWhile(IntStream self, IntPredicate predicate) {
        return PrimitiveStreams.cut(self, predicate, true);
    }

    public static IntStream dropWhile(IntStream self, IntPredicate predicate) {
        return PrimitiveStreams.cut(self, predicate, false);
    }

    public static IntStream iterate(int seed, IntPredicate hasNext, IntUnaryOperator next) {
        Objects.requireNonNull(hasNext);
        Objects.requireNonNull(next);
        return PrimitiveStreams.iterate(seed, wide -> hasNext.test((int) wide), wide -> next.applyAsInt((int) wide)).mapToInt(wide -> (int) wide);
    }
}

@Backports(LongStream.class)
final class LongStreamMethods {
    public static LongStream takeWhile(LongStream self, LongPredicate predicate) {
        return PrimitiveStreams.cut(self, predicate, true);
    }

    public static LongStream dropWhile(LongStream self, LongPredicate predicate) {
        return PrimitiveStreams.cut(self, predicate, false);
    }

    public static LongStream iterate(long seed, LongPredicate hasNext, LongUnaryOperator next) {
        Objects.requireNonNull(hasNext);
        Objects.requireNonNull(next);
        return PrimitiveStreams.iterate(seed, hasNext, next);
    }
}

@Backports(DoubleStream.class)
final class DoubleStreamMethods {
    public static DoubleStream takeWhile(DoubleStream self, DoublePredicate predicate) {
        return PrimitiveStreams.cut(self, predicate, true);
    }

    public static DoubleStream dropWhile(DoubleStream self, DoublePredicate predicate) {
        return PrimitiveStreams.cut(self, predicate, false);
    }

    public static DoubleStream iterate(double seed, DoublePredicate hasNext, DoubleUnaryOperator next) {
        Objects.requireNonNull(hasNext);
        Objects.requireNonNull(next);
        LongPredicate bitsHaveNext = bits -> hasNext.test(Double.longBitsToDouble(bits));
        LongUnaryOperator nextBits = bits -> Double.doubleToRawLongBits(next.applyAsDouble(Double.longBitsToDouble(bits)));
        return PrimitiveStreams.iterate(Double.doubleToRawLongBits(seed), bitsHaveNext, nextBits).mapToDouble(Double::longBitsToDouble);
    }
}
