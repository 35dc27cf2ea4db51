package desugar.backport;

/** Division that rounds up or down, and clamping. */
@Backports({Math.class, StrictMath.class})
final class RoundingMath {
    public static int floorDiv(int x, int y) {
        return (x < 0) != (y < 0) && x % y != 0 ? x / y - 1 : x / y;
    }

    public static int ceilDiv(int x, int y) {
        return (x < 0) == (y < 0) && x % y != 0 ? x / y + 1 : x / y;
    }

    public static int floorMod(int x, int y) {
        int rest = x % y;
        return rest != 0 && (x < 0) != (y < 0) ? rest + y : rest;
    }

    public static int ceilMod(int x, int y) {
        int rest = x % y;
        return rest != 0 && (x < 0) == (y < 0) ? rest - y : rest;
    }

    public static long floorDiv(long x, long y) {
        return (x < 0) != (y < 0) && x % y != 0 ? x / y - 1 : x / y;
    }

    public static long ceilDiv(long x, long y) {
        return (x < 0) == (y < 0) && x % y != 0 ? x / y + 1 : x / y;
    }

    public static long floorMod(long x, long y) {
        long rest = x % y;
        return rest != 0 && (x < 0) != (y < 0) ? rest + y : rest;
    }

    public static long ceilMod(long x, long y) {
        long rest = x % y;
        return rest != 0 && (x < 0) == (y < 0) ? rest - y : rest;
    }

    public static long floorDiv(long x, int y) {
        return floorDiv(x, (long) y);
    }

    public static long ceilDiv(long x, int y) {
        return ceilDiv(x, (long) y);
    }

    public static int floorMod(long x, int y) {
        return (int) floorMod(x, (long) y);
    }

    public static int ceilMod(long x, int y) {
        return (int) ceilMod(x, (long) y);
    }

    public static int clamp(long value, int min, int max) {
        return (int) clamp(value, (long) min, (long) max);
    }

    public static long clamp(long value, long min, long max) {
        if (min > max) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return Math.max(min, Math.min(value, max));
    }

    public static float clamp(float value, float min, float max) {
        if (Float.isNaN(min) || Float.isNaN(max)) {
            throw new IllegalArgumentException(Float.isNaN(min) ? "min is NaN" : "max is NaN");
        }
        if (Float.compare(min, max) > 0) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return Math.max(min, Math.min(value, max));
    }

    public static double clamp(double value, double min, double max) {
        if (Double.isNaN(min) || Double.isNaN(max)) {
            throw new IllegalArgumentException(Double.isNaN(min) ? "min is NaN" : "max is NaN");
        }
        if (Double.compare(min, max) > 0) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return Math.max(min, Math.min(value, max));
    }
}
