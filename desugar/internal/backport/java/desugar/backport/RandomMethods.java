package desugar.backport;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A seed gives the same numbers as on Java 25. */
@Backports(Random.class)
final class RandomMethods {
    public static int nextInt(Random self, int origin, int bound) {
        RandomRanges.checkOrder(origin < bound);
        int value;
        do {
            value = RandomRanges.fit(self.nextInt(), origin, bound);
        } while (value == bound);
        return value;
    }

    public static long nextLong(Random self, long bound) {
        RandomRanges.checkBound(bound);
        return nextLong(self, 0, bound);
    }

    public static long nextLong(Random self, long origin, long bound) {
        RandomRanges.checkOrder(origin < bound);
        long value;
        do {
            value = RandomRanges.fit(self.nextLong(), origin, bound);
        } while (value == bound);
        return value;
    }

    public static float nextFloat(Random self, float bound) {
        RandomRanges.checkBound(bound);
        return nextFloat(self, 0, bound);
    }

    public static float nextFloat(Random self, float origin, float bound) {
        RandomRanges.checkFiniteOrder(origin, bound);
        return RandomRanges.scale(self.nextFloat(), origin, bound);
    }

    public static double nextDouble(Random self, double bound) {
        RandomRanges.checkBound(bound);
        return nextDouble(self, 0, bound);
    }

    public static double nextDouble(Random self, double origin, double bound) {
        RandomRanges.checkFiniteOrder(origin, bound);
        return RandomRanges.scale(self.nextDouble(), origin, bound);
    }

    public static IntStream ints(Random self) {
        return ints(self, Long.MAX_VALUE);
    }

    public static IntStream ints(Random self, long size) {
        return draws(size).mapToInt(i -> self.nextInt());
    }

    public static IntStream ints(Random self, int origin, int bound) {
        return ints(self, Long.MAX_VALUE, origin, bound);
    }

    public static IntStream ints(Random self, long size, int origin, int bound) {
        LongStream draws = draws(size);
        RandomRanges.checkOrder(origin < bound);
        return draws.mapToInt(i -> nextInt(self, origin, bound));
    }

    public static LongStream longs(Random self) {
        return longs(self, Long.MAX_VALUE);
    }

    public static LongStream longs(Random self, long size) {
        return draws(size).map(i -> self.nextLong());
    }

    public static LongStream longs(Random self, long origin, long bound) {
        return longs(self, Long.MAX_VALUE, origin, bound);
    }

    public static LongStream longs(Random self, long size, long origin, long bound) {
        LongStream draws = draws(size);
        RandomRanges.checkOrder(origin < bound);
        return draws.map(i -> nextLong(self, origin, bound));
    }

    public static DoubleStream doubles(Random self) {
        return doubles(self, Long.MAX_VALUE);
    }

    public static DoubleStream doubles(Random self, long size) {
        return draws(size).mapToDouble(i -> self.nextDouble());
    }

    public static DoubleStream doubles(Random self, double origin, double bound) {
        return doubles(self, Long.MAX_VALUE, origin, bound);
    }

    public static DoubleStream doubles(Random self, long size, double origin, double bound) {
        LongStream draws = draws(size);
        RandomRanges.checkFiniteOrder(origin, bound);
        return draws.mapToDouble(i -> nextDouble(self, origin, bound));
    }

    private static LongStream draws(long size) {
        return LongStream.range(0, RandomRanges.checkSize(size));
    }
}
