package desugar.backport;

/** Brings what a generator has drawn into a range. The result of fit is the bound if the generator has to draw again. */
public final class RandomRanges {
    private RandomRanges() {}

    public static int fit(int drawn, int origin, int bound) {
        int size = bound - origin;
        if (Integer.bitCount(size) == 1) {
            return origin + (drawn & (size - 1));
        }
        if (size < 0) {
            return origin <= drawn && drawn < bound ? drawn : bound;
        }
        int offset = (drawn >>> 1) % size;
        return (drawn >>> 1) - offset <= Integer.MAX_VALUE - (size - 1) ? origin + offset : bound; // The last, partial run of offsets would bias them.
    }

    public static long fit(long drawn, long origin, long bound) {
        long size = bound - origin;
        if (Long.bitCount(size) == 1) {
            return origin + (drawn & (size - 1));
        }
        if (size < 0) {
            return origin <= drawn && drawn < bound ? drawn : bound;
        }
        long offset = (drawn >>> 1) % size;
        return (drawn >>> 1) - offset <= Long.MAX_VALUE - (size - 1) ? origin + offset : bound; // The last, partial run of offsets would bias them.
    }

    public static float scale(float drawn, float origin, float bound) {
        float value = Float.isFinite(bound - origin) ? drawn * (bound - origin) + origin : (drawn * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
    }

    public static double scale(double drawn, double origin, double bound) {
        double value = Double.isFinite(bound - origin) ? drawn * (bound - origin) + origin : (drawn * (bound / 2 - origin / 2) + origin / 2) * 2;
        return value < bound ? value : Math.nextDown(bound);
    }

    public static void checkBound(long bound) {
        require(bound > 0, "bound must be positive");
    }

    public static void checkBound(double bound) {
        require(bound > 0 && Double.isFinite(bound), "bound must be finite and positive");
    }

    public static long checkSize(long size) {
        require(size >= 0, "size must be non-negative");
        return size;
    }

    public static void checkFiniteOrder(double origin, double bound) {
        checkOrder(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
    }

    public static void checkOrder(boolean isOrdered) {
        require(isOrdered, "bound must be greater than origin");
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
