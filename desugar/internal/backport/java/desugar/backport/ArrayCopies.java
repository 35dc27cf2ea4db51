package desugar.backport;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Copying and filling arrays. */
@Backports(Arrays.class)
final class ArrayCopies {
    public static boolean[] copyOf(boolean[] array, int length) {
        return (boolean[]) copyInto(new boolean[length], length, array, array.length, 0);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (boolean[]) copyInto(new boolean[length], length, array, array.length, from);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return (byte[]) copyInto(new byte[length], length, array, array.length, 0);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (byte[]) copyInto(new byte[length], length, array, array.length, from);
    }

    public static char[] copyOf(char[] array, int length) {
        return (char[]) copyInto(new char[length], length, array, array.length, 0);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (char[]) copyInto(new char[length], length, array, array.length, from);
    }

    public static short[] copyOf(short[] array, int length) {
        return (short[]) copyInto(new short[length], length, array, array.length, 0);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (short[]) copyInto(new short[length], length, array, array.length, from);
    }

    public static int[] copyOf(int[] array, int length) {
        return (int[]) copyInto(new int[length], length, array, array.length, 0);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (int[]) copyInto(new int[length], length, array, array.length, from);
    }

    public static long[] copyOf(long[] array, int length) {
        return (long[]) copyInto(new long[length], length, array, array.length, 0);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (long[]) copyInto(new long[length], length, array, array.length, from);
    }

    public static float[] copyOf(float[] array, int length) {
        return (float[]) copyInto(new float[length], length, array, array.length, 0);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (float[]) copyInto(new float[length], length, array, array.length, from);
    }

    public static double[] copyOf(double[] array, int length) {
        return (double[]) copyInto(new double[length], length, array, array.length, 0);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        int length = lengthOf(from, to);
        return (double[]) copyInto(new double[length], length, array, array.length, from);
    }

    @SuppressWarnings("unchecked")
    public static <T> T[] copyOf(T[] array, int length) {
        return (T[]) copyOf(array, length, array.getClass());
    }

    @SuppressWarnings("unchecked")
    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copyOfRange(array, from, to, array.getClass());
    }

    @SuppressWarnings("unchecked")
    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        return (T[]) copyInto(Array.newInstance(type.getComponentType(), length), length, array, array.length, 0);
    }

    @SuppressWarnings("unchecked")
    public static <T, U> T[] copyOfRange(U[] array, int from, int to, Class<? extends T[]> type) {
        int length = lengthOf(from, to);
        return (T[]) copyInto(Array.newInstance(type.getComponentType(), length), length, array, array.length, from);
    }

    private static int lengthOf(int from, int to) {
        if (to - from < 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        return to - from;
    }

    private static Object copyInto(Object copy, int length, Object array, int arrayLength, int from) {
        System.arraycopy(array, from, copy, 0, Math.min(length, arrayLength - from));
        return copy;
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.apply(i);
        }
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsInt(i);
        }
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsLong(i);
        }
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsDouble(i);
        }
    }
}
