package desugar.backport;

import java.math.BigInteger;

@Backports({Math.class, StrictMath.class})
final class FloatingPointMath {
    public static int getExponent(float x) {
        return (Float.floatToRawIntBits(x) >> 23 & 0xFF) - 127;
    }

    public static float nextUp(float x) {
        if (!(x < Float.POSITIVE_INFINITY)) {
            return x;
        }
        return x == 0 ? Float.MIN_VALUE : Float.intBitsToFloat(Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1));
    }

    public static float nextDown(float x) {
        return Float.isNaN(x) ? x : -nextUp(-x);
    }

    public static float nextAfter(float x, double direction) {
        if (x == direction) {
            return (float) direction;
        }
        return x < direction ? nextUp(x) : x > direction ? nextDown(x) : Float.NaN;
    }

    public static int getExponent(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 52 & 0x7FF) - 1023;
    }

    public static double nextUp(double x) {
        if (!(x < Double.POSITIVE_INFINITY)) {
            return x;
        }
        return x == 0 ? Double.MIN_VALUE : Double.longBitsToDouble(Double.doubleToRawLongBits(x) + (x > 0 ? 1 : -1));
    }

    public static double nextDown(double x) {
        return Double.isNaN(x) ? x : -nextUp(-x);
    }

    public static double nextAfter(double x, double direction) {
        if (x == direction) {
            return direction;
        }
        return x < direction ? nextUp(x) : x > direction ? nextDown(x) : Double.NaN;
    }

    public static float scalb(float x, int n) {
        return (float) scalb((double) x, n);
    }

    public static double scalb(double x, int n) {
        if (x == 0 || !Double.isFinite(x)) {
            return x;
        }
        boolean subnormal = getExponent(x) < -1022;
        double normal = subnormal ? x * 0x1p52 : x;
        long exponent = (long) n + getExponent(normal) - (subnormal ? 52 : 0);
        double significand = Double.longBitsToDouble(Double.doubleToRawLongBits(normal) & 0x800FFFFFFFFFFFFFL | 1023L << 52);
        if (exponent >= -1022) {
            return significand * powerOfTwo(Math.min(exponent, 1024));
        }
        // Only the last product rounds.
        return significand * powerOfTwo(Math.max(exponent + 1074, -2)) * Double.MIN_VALUE;
    }

    private static double powerOfTwo(long exponent) {
        return Double.longBitsToDouble((exponent + 1023) << 52);
    }

    public static float fma(float a, float b, float c) {
        return (float) fused(a, b, c, 24, -149);
    }

    public static double fma(double a, double b, double c) {
        return fused(a, b, c, 53, -1074);
    }

    /** Rounds a * b + c once, to so many bits and to a multiple of 2 ^ leastUnit. */
    private static double fused(double a, double b, double c, int precision, int leastUnit) {
        if (a == 0 || b == 0 || !Double.isFinite(a) || !Double.isFinite(b)) {
            return a * b + c;
        }
        if (!Double.isFinite(c)) {
            return c;
        }
        int productUnit = unitOf(a) + unitOf(b);
        int unit = c == 0 ? productUnit : Math.min(productUnit, unitOf(c));
        BigInteger sum = unitsIn(a).multiply(unitsIn(b)).shiftLeft(productUnit - unit).add(unitsIn(c).shiftLeft(unitOf(c) - unit));
        BigInteger size = sum.abs();
        int dropped = Math.max(size.bitLength() - precision, leastUnit - unit);
        long kept = size.shiftRight(dropped).longValue();
        if (dropped > 0 && size.testBit(dropped - 1) && (size.getLowestSetBit() < dropped - 1 || (kept & 1) != 0)) {
            kept++;
        }
        return sum.signum() * Math.scalb((double) kept, unit + dropped);
    }

    private static int unitOf(double x) {
        return getExponent(x) - 52;
    }

    private static BigInteger unitsIn(double x) {
        return BigInteger.valueOf((long) Math.scalb(x, -unitOf(x)));
    }
}

@Backports(Math.class)
final class SignMath {
    public static float copySign(float size, float sign) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(size) & Integer.MAX_VALUE | Float.floatToRawIntBits(sign) & Integer.MIN_VALUE);
    }

    public static double copySign(double size, double sign) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(size) & Long.MAX_VALUE | Double.doubleToRawLongBits(sign) & Long.MIN_VALUE);
    }
}

@Backports(StrictMath.class)
final class StrictSignMath {
    public static float copySign(float size, float sign) {
        return Math.copySign(size, Float.isNaN(sign) ? 1 : sign);
    }

    public static double copySign(double size, double sign) {
        return Math.copySign(size, Double.isNaN(sign) ? 1 : sign);
    }
}
