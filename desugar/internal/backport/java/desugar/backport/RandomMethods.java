package desugar.backport;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A seed gives the same numbers as on Java 25. */
@Backports(Random.class)
final class RandomMethods {
    public static int nextInt(Random self, int origin, int bound) {
        checkOrder(origin < bound);
        int size = bound - origin;
        if (Integer.bitCount(size) == 1) {
            return origin + (self.nextInt() & (size - 1));
        }
        while (true) {
            int drawn = self.nextInt();
            if (size > 0) {
                int offset = (drawn >>> 1) % size;
                if ((drawn >>> 1) - offset <= Integer.MAX_VALUE - (size - 1)) { // the last, partial run of offsets would bias them
                    return origin + offset;
                }
            } else if (origin <= drawn && drawn < bound) {
                return drawn;
            }
        }
    }

    public static long nextLong(Random self, long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return nextLong(self, 0, bound);
    }

    public static long nextLong(Random self, long origin, long bound) {
        checkOrder(origin < bound);
        long size = bound - origin;
        if (Long.bitCount(size) == 1) {
            return origin + (self.nextLong() & (size - 1));
        }
        while (true) {
            long drawn = self.nextLong();
            if (size > 0) {
                long offset = (drawn >>> 1) % size;
                if ((drawn >>> 1) - offset <= Long.MAX_VALUE - (size - 1)) { // the last, partial run of offsets would bias them
                    return origin + offset;
                }
            } else if (origin <= drawn && drawn < bound) {
                return drawn;
            }
        }
    }

    public static float nextFloat(Random self, float bound) {
        if (!(bound > 0 && Float.isFinite(bound))) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return nextFloat(self, 0, bound);
    }

    public static float nextFloat(Random self, float origin, float bound) {
        checkFiniteOrder(origin, bound);
        float drawn = self.nextFloat();
        float value = Float.isFinite(bound - origin) ? drawn * (bound - origin) + origin : (drawn * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
    }

    public static double nextDouble(Random self, double bound) {
        if (!(bound > 0 && Double.isFinite(bound))) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
        return nextDouble(self, 0, bound);
    }

    public static double nextDouble(Random self, double origin, double bound) {
        checkFiniteOrder(origin, bound);
        double drawn = self.nextDouble();
        double value = Double.isFinite(bound - origin) ? drawn * (bound - origin) + origin : (drawn * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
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
        checkOrder(origin < bound);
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
        checkOrder(origin < bound);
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
        checkFiniteOrder(origin, bound);
        return draws.mapToDouble(i -> nextDouble(self, origin, bound));
    }

    private static LongStream draws(long size) {
        if (size < 0) {
            throw new IllegalArgumentException("size must be non-negative");
        }
        return LongStream.range(0, size);
    }

    private static void checkFiniteOrder(double origin, double bound) {
        checkOrder(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
    }

    private static void checkOrder(boolean ordered) {
        if (!ordered) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }
}
