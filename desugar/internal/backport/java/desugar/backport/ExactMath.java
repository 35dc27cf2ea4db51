package desugar.backport;

/** Integer arithmetic that loses no bits. */
@Backports({Math.class, StrictMath.class})
final class ExactMath {
    public static int addExact(int x, int y) {
        int sum = x + y;
        if ((sum < x) != (y < 0)) {
            throw new ArithmeticException("integer overflow");
        }
        return sum;
    }

    public static int subtractExact(int x, int y) {
        int difference = x - y;
        if ((difference > x) != (y < 0)) {
            throw new ArithmeticException("integer overflow");
        }
        return difference;
    }

    public static int multiplyExact(int x, int y) {
        return toIntExact((long) x * y);
    }

    public static int toIntExact(long value) {
        if ((int) value != value) {
            throw new ArithmeticException("integer overflow");
        }
        return (int) value;
    }

    public static int incrementExact(int x) {
        if (x == Integer.MAX_VALUE) {
            throw new ArithmeticException("integer overflow");
        }
        return x + 1;
    }

    public static int decrementExact(int x) {
        if (x == Integer.MIN_VALUE) {
            throw new ArithmeticException("integer overflow");
        }
        return x - 1;
    }

    public static int negateExact(int x) {
        if (x == Integer.MIN_VALUE) {
            throw new ArithmeticException("integer overflow");
        }
        return -x;
    }

    public static int absExact(int x) {
        if (x == Integer.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        }
        return Math.abs(x);
    }

    public static int divideExact(int x, int y) {
        return y == -1 ? negateExact(x) : x / y;
    }

    public static int floorDivExact(int x, int y) {
        return y == -1 ? negateExact(x) : Math.floorDiv(x, y);
    }

    public static int ceilDivExact(int x, int y) {
        return y == -1 ? negateExact(x) : Math.ceilDiv(x, y);
    }

    public static int unsignedMultiplyExact(int x, int y) {
        long product = (x & 0xFFFFFFFFL) * (y & 0xFFFFFFFFL);
        if (product >>> 32 != 0) {
            throw new ArithmeticException("unsigned integer overflow");
        }
        return (int) product;
    }

    public static int powExact(int x, int n) {
        if (n < 0) {
            throw new ArithmeticException("negative exponent");
        }
        int power = 1;
        for (int bit = Integer.highestOneBit(n); bit != 0; bit >>= 1) {
            power = multiplyExact(multiplyExact(power, power), (n & bit) == 0 ? 1 : x);
        }
        return power;
    }

    public static int unsignedPowExact(int x, int n) {
        if (n < 0) {
            throw new ArithmeticException("negative exponent");
        }
        int power = 1;
        for (int bit = Integer.highestOneBit(n); bit != 0; bit >>= 1) {
            power = unsignedMultiplyExact(unsignedMultiplyExact(power, power), (n & bit) == 0 ? 1 : x);
        }
        return power;
    }

    public static long addExact(long x, long y) {
        long sum = x + y;
        if ((sum < x) != (y < 0)) {
            throw new ArithmeticException("long overflow");
        }
        return sum;
    }

    public static long subtractExact(long x, long y) {
        long difference = x - y;
        if ((difference > x) != (y < 0)) {
            throw new ArithmeticException("long overflow");
        }
        return difference;
    }

    public static long multiplyExact(long x, long y) {
        long product = x * y;
        boolean bothSmall = (int) x == x && (int) y == y;
        if (!bothSmall && multiplyHigh(x, y) != product >> 63) {
            throw new ArithmeticException("long overflow");
        }
        return product;
    }

    public static long multiplyExact(long x, int y) {
        return multiplyExact(x, (long) y);
    }

    public static long incrementExact(long x) {
        if (x == Long.MAX_VALUE) {
            throw new ArithmeticException("long overflow");
        }
        return x + 1;
    }

    public static long decrementExact(long x) {
        if (x == Long.MIN_VALUE) {
            throw new ArithmeticException("long overflow");
        }
        return x - 1;
    }

    public static long negateExact(long x) {
        if (x == Long.MIN_VALUE) {
            throw new ArithmeticException("long overflow");
        }
        return -x;
    }

    public static long absExact(long x) {
        if (x == Long.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        }
        return Math.abs(x);
    }

    public static long divideExact(long x, long y) {
        return y == -1 ? negateExact(x) : x / y;
    }

    public static long floorDivExact(long x, long y) {
        return y == -1 ? negateExact(x) : Math.floorDiv(x, y);
    }

    public static long ceilDivExact(long x, long y) {
        return y == -1 ? negateExact(x) : Math.ceilDiv(x, y);
    }

    public static long unsignedMultiplyExact(long x, long y) {
        if (unsignedMultiplyHigh(x, y) != 0) {
            throw new ArithmeticException("unsigned long overflow");
        }
        return x * y;
    }

    public static long unsignedMultiplyExact(long x, int y) {
        return unsignedMultiplyExact(x, y & 0xFFFFFFFFL);
    }

    public static long powExact(long x, int n) {
        if (n < 0) {
            throw new ArithmeticException("negative exponent");
        }
        long power = 1;
        for (int bit = Integer.highestOneBit(n); bit != 0; bit >>= 1) {
            power = multiplyExact(multiplyExact(power, power), (n & bit) == 0 ? 1 : x);
        }
        return power;
    }

    public static long unsignedPowExact(long x, int n) {
        if (n < 0) {
            throw new ArithmeticException("negative exponent");
        }
        long power = 1;
        for (int bit = Integer.highestOneBit(n); bit != 0; bit >>= 1) {
            power = unsignedMultiplyExact(unsignedMultiplyExact(power, power), (n & bit) == 0 ? 1 : x);
        }
        return power;
    }

    public static long multiplyFull(int x, int y) {
        return (long) x * y;
    }

    public static long multiplyHigh(long x, long y) {
        return unsignedMultiplyHigh(x, y) - (x < 0 ? y : 0) - (y < 0 ? x : 0);
    }

    public static long unsignedMultiplyHigh(long x, long y) {
        long xLow = x & 0xFFFFFFFFL;
        long yLow = y & 0xFFFFFFFFL;
        long first = (x >>> 32) * yLow + (xLow * yLow >>> 32);
        long second = (y >>> 32) * xLow + (first & 0xFFFFFFFFL);
        return (x >>> 32) * (y >>> 32) + (first >>> 32) + (second >>> 32);
    }
}
