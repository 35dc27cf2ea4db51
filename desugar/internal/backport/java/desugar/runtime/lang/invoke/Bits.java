package desugar.runtime.lang.invoke;

/** Carries any primitive value in a long: an integer as its value, a boolean as 0 or 1, and a float or double as its raw bits, extended by the sign. */
final class Bits {
    private Bits() {}

    /** Null stands for the result of a call site that wants none. */
    static long of(Object box) {
        if (box instanceof Float) {
            return Float.floatToRawIntBits((Float) box);
        } else if (box instanceof Double) {
            return Double.doubleToRawLongBits((Double) box);
        } else if (box instanceof Number) {
            return ((Number) box).longValue();
        }
        return box instanceof Character ? (Character) box : Boolean.TRUE.equals(box) ? 1 : 0;
    }

    static Object box(Class<?> type, long bits) {
        if (type == int.class) {
            return (int) bits;
        } else if (type == long.class) {
            return bits;
        } else if (type == boolean.class) {
            return bits != 0;
        } else if (type == byte.class) {
            return (byte) bits;
        } else if (type == short.class) {
            return (short) bits;
        } else if (type == char.class) {
            return (char) bits;
        } else if (type == float.class) {
            return Float.intBitsToFloat((int) bits);
        }
        return Double.longBitsToDouble(bits);
    }

    /** The sum of two integers may be too wide for their type. Storing it cuts it off. */
    static long add(Class<?> type, long a, long b) {
        if (type == float.class) {
            return Float.floatToRawIntBits(Float.intBitsToFloat((int) a) + Float.intBitsToFloat((int) b));
        }
        return type == double.class ? Double.doubleToRawLongBits(Double.longBitsToDouble(a) + Double.longBitsToDouble(b)) : a + b;
    }

    /** Returns the size of a primitive type in bytes. */
    static int sizeOf(Class<?> type) {
        if (type == long.class || type == double.class) {
            return 8;
        }
        return type == int.class || type == float.class ? 4 : type == short.class || type == char.class ? 2 : 1;
    }
}
