package desugar.backport;

import java.util.Arrays;
import java.util.Comparator;

@Backports(Arrays.class)
final class ArraySearches {
    public static int binarySearch(byte[] array, int from, int to, byte key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Byte.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Character.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Short.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Integer.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Long.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Float.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = Double.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    @SuppressWarnings("unchecked")
    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        ArrayRanges.check(array.length, from, to);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = order == null ? ((Comparable<T>) array[middle]).compareTo(key) : order.compare(array[middle], key);
            if (sign == 0) {
                return middle;
            } else if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }
}
