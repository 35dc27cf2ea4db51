package desugar.runtime.util.random;

import desugar.backport.RandomRanges;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Draws the elements of a stream from a generator, and splits that along with itself. */
public final class SplitDraws<T> implements Spliterator<T> {
    public interface Draw<T> {
        T from(SplittableGenerator source, long index);
    }

    private final SplittableGenerator source;
    private final Draw<T> draw;
    private final long end;
    private long index;

    private SplitDraws(SplittableGenerator source, long index, long end, Draw<T> draw) {
        this.source = source;
        this.index = index;
        this.end = end;
        this.draw = draw;
    }

    public static <T> Stream<T> of(Object source, long size, Draw<T> draw) {
        return StreamSupport.stream(new SplitDraws<T>((SplittableGenerator) source, 0, RandomRanges.checkSize(size), draw), false);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        if (index == end) {
            return false;
        }
        action.accept(draw.from(source, index++));
        return true;
    }

    @Override
    public Spliterator<T> trySplit() {
        long start = index;
        long middle = start + end >>> 1;
        if (middle == start) {
            return null;
        }
        index = middle;
        return new SplitDraws<T>(source.split(), start, middle, draw);
    }

    @Override
    public long estimateSize() {
        return end - index;
    }

    @Override
    public int characteristics() {
        return SIZED | SUBSIZED | NONNULL | IMMUTABLE;
    }
}
