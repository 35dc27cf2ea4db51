package desugar.backport;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;

@Backports(Arrays.class)
final class ArrayMismatches {
    public static int mismatch(boolean[] a, boolean[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i]) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(byte[] a, byte[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i]) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(char[] a, char[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i]) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(short[] a, short[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i]) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(int[] a, int[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i]) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(long[] a, long[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i]) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(float[] a, float[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (Float.compare(a[aFrom + i], b[bFrom + i]) != 0) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(double[] a, double[] b) {
        return mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (Double.compare(a[aFrom + i], b[bFrom + i]) != 0) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static int mismatch(Object[] a, Object[] b) {
        return a.length == b.length && a == b ? -1 : mismatch(a, 0, a.length, b, 0, b.length);
    }

    public static int mismatch(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (!Objects.equals(a[aFrom + i], b[bFrom + i])) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        return aTo - aFrom == bTo - bFrom && mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
    }

    public static <T> int mismatch(T[] a, T[] b, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return a.length == b.length && a == b ? -1 : mismatch(a, 0, a.length, b, 0, b.length, order);
    }

    public static <T> int mismatch(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        int shared = Math.min(aTo - aFrom, bTo - bFrom);
        for (int i = 0; i < shared; i++) {
            if (a[aFrom + i] != b[bFrom + i] && order.compare(a[aFrom + i], b[bFrom + i]) != 0) {
                return i;
            }
        }
        return aTo - aFrom == bTo - bFrom ? -1 : shared;
    }

    public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length, order);
    }

    /** Unlike mismatch, this asks the comparator about identical elements too. */
    public static <T> boolean equals(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        ArrayRanges.check(a.length, aFrom, aTo);
        ArrayRanges.check(b.length, bFrom, bTo);
        if (aTo - aFrom != bTo - bFrom) {
            return false;
        }
        for (int i = 0; i < aTo - aFrom; i++) {
            if (order.compare(a[aFrom + i], b[bFrom + i]) != 0) {
                return false;
            }
        }
        return true;
    }
}
