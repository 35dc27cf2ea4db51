package desugar.backport;

@Backports(Boolean.class)
final class BooleanMethods {
    public static int hashCode(boolean value) {
        return value ? 1231 : 1237;
    }

    public static int compare(boolean a, boolean b) {
        return a == b ? 0 : a ? 1 : -1;
    }

    public static boolean logicalAnd(boolean a, boolean b) {
        return a & b;
    }

    public static boolean logicalOr(boolean a, boolean b) {
        return a | b;
    }

    public static boolean logicalXor(boolean a, boolean b) {
        return a ^ b;
    }
}

@Backports(Byte.class)
final class ByteMethods {
    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public static int compareUnsigned(byte a, byte b) {
        return (a & 0xFF) - (b & 0xFF);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xFF;
    }

    public static long toUnsignedLong(byte value) {
        return value & 0xFFL;
    }
}

@Backports(Short.class)
final class ShortMethods {
    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public static int compareUnsigned(short a, short b) {
        return (a & 0xFFFF) - (b & 0xFFFF);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xFFFF;
    }

    public static long toUnsignedLong(short value) {
        return value & 0xFFFFL;
    }
}

@Backports(Character.class)
final class CharacterMethods {
    public static int hashCode(char value) {
        return value;
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public static boolean isSurrogate(char c) {
        return c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return (char) codePoint == codePoint;
    }

    public static char highSurrogate(int codePoint) {
        return (char) (Character.MIN_HIGH_SURROGATE + ((codePoint - 0x10000) >> 10));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (Character.MIN_LOW_SURROGATE | codePoint & 0x3FF);
    }

    public static String toString(int codePoint) {
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", codePoint));
        }
        return new String(Character.toChars(codePoint));
    }
}

@Backports(Float.class)
final class FloatMethods {
    public static int hashCode(float value) {
        return Float.floatToIntBits(value);
    }

    public static boolean isFinite(float value) {
        return value - value == 0;
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float float16ToFloat(short half) {
        int exponent = half >> 10 & 0x1F;
        int fraction = half & 0x3FF;
        int size = exponent == 0 ? Float.floatToRawIntBits(fraction * 0x1p-24f) : (exponent == 0x1F ? 0xFF : exponent - 15 + 127) << 23 | fraction << 13;
        return Float.intBitsToFloat(half & Integer.MIN_VALUE | size);
    }

    public static short floatToFloat16(float value) {
        int bits = Float.floatToRawIntBits(value);
        int sign = bits >> 16 & 0x8000;
        if (Float.isNaN(value)) {
            return (short) (sign | 0x7E00 | bits >> 13 & 0x3FF);
        }
        float size = Math.min(Math.abs(value), 0x1p16f); // which encodes as infinity
        int exponent = Math.max(Math.getExponent(size), -14);
        // The leading bit, and any carry from rounding, add to the exponent's field.
        return (short) (sign | ((exponent + 14) << 10) + (int) Math.rint((double) size * (1 << 24) / (1 << (exponent + 14))));
    }
}

@Backports(Double.class)
final class DoubleMethods {
    public static int hashCode(double value) {
        return Long.hashCode(Double.doubleToLongBits(value));
    }

    public static boolean isFinite(double value) {
        return value - value == 0;
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }
}
