package desugar.backport;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;

@Backports(Arrays.class)
final class ArrayComparisons {
    public static int compare(boolean[] a, boolean[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Boolean.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(byte[] a, byte[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Byte.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(char[] a, char[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Character.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(short[] a, short[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Short.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(int[] a, int[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Integer.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(long[] a, long[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Long.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(float[] a, float[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Float.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compare(double[] a, double[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static int compare(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Double.compare(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(byte[] a, byte[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Byte.compareUnsigned(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(short[] a, short[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Short.compareUnsigned(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(int[] a, int[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Integer.compareUnsigned(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static int compareUnsigned(long[] a, long[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    public static int compareUnsigned(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            int sign = Long.compareUnsigned(a[aFrom + i], b[bFrom + i]);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length);
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            T x = a[aFrom + i];
            T y = b[bFrom + i];
            int sign = x == y ? 0 : x == null ? -1 : y == null ? 1 : x.compareTo(y);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return a == b ? 0 : a == null ? -1 : b == null ? 1 : compare(a, 0, a.length, b, 0, b.length, order);
    }

    public static <T> int compare(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            T x = a[aFrom + i];
            T y = b[bFrom + i];
            int sign = x == y ? 0 : order.compare(x, y);
            if (sign != 0) {
                return sign;
            }
        }
        return (aTo - aFrom) - (bTo - bFrom);
    }
}
