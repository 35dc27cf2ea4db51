package desugar.backport;

import java.util.Objects;

@Backports(Integer.class)
final class IntegerMethods {
    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int a, int b) {
        return a == b ? 0 : a < b ? -1 : 1;
    }

    public static int compareUnsigned(int a, int b) {
        return a == b ? 0 : (a < b) == ((a ^ b) >= 0) ? -1 : 1;
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xFFFFFFFFL;
    }

    public static int divideUnsigned(int a, int b) {
        return (int) ((a & 0xFFFFFFFFL) / (b & 0xFFFFFFFFL));
    }

    public static int remainderUnsigned(int a, int b) {
        return (int) ((a & 0xFFFFFFFFL) % (b & 0xFFFFFFFFL));
    }

    public static String toUnsignedString(int value) {
        return Long.toString(value & 0xFFFFFFFFL);
    }

    public static String toUnsignedString(int value, int radix) {
        return Long.toString(value & 0xFFFFFFFFL, radix);
    }

    public static int compress(int value, int mask) {
        return (int) Long.compress(value, mask & 0xFFFFFFFFL);
    }

    public static int expand(int value, int mask) {
        return (int) Long.expand(value, mask & 0xFFFFFFFFL);
    }

    public static int parseInt(CharSequence text, int from, int to, int radix) {
        return (int) NumberParsing.signed(text, from, to, radix, Integer.MAX_VALUE);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) NumberParsing.unsigned(text, radix, 0xFFFFFFFFL);
    }

    public static int parseUnsignedInt(CharSequence text, int from, int to, int radix) {
        return (int) NumberParsing.unsigned(text, from, to, radix, 0xFFFFFFFFL, false);
    }
}

@Backports(Long.class)
final class LongMethods {
    public static int hashCode(long value) {
        return (int) value ^ (int) (value >> 32);
    }

    public static int compare(long a, long b) {
        return a == b ? 0 : a < b ? -1 : 1;
    }

    public static int compareUnsigned(long a, long b) {
        return a == b ? 0 : (a < b) == ((a ^ b) >= 0) ? -1 : 1;
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long divideUnsigned(long a, long b) {
        // Halving a makes it signed, and leaves the quotient at most one short.
        long quotient = b < 0 ? 0 : (a >>> 1) / b * 2;
        return compareUnsigned(a - quotient * b, b) < 0 ? quotient : quotient + 1;
    }

    public static long remainderUnsigned(long a, long b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString(long value, int radix) {
        if (value >= 0) {
            return Long.toString(value, radix);
        }
        int base = radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix;
        long head = divideUnsigned(value, base);
        return Long.toString(head, base) + Character.forDigit((int) (value - head * base), base);
    }

    public static long compress(long value, long mask) {
        long result = 0;
        for (long packed = 1; mask != 0; mask &= mask - 1, packed <<= 1) {
            result |= (value & mask & -mask) == 0 ? 0 : packed;
        }
        return result;
    }

    public static long expand(long value, long mask) {
        long result = 0;
        for (long packed = 1; mask != 0; mask &= mask - 1, packed <<= 1) {
            result |= (value & packed) == 0 ? 0 : mask & -mask;
        }
        return result;
    }

    public static long parseLong(CharSequence text, int from, int to, int radix) {
        return NumberParsing.signed(text, from, to, radix, Long.MAX_VALUE);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return NumberParsing.unsigned(text, radix, -1);
    }

    public static long parseUnsignedLong(CharSequence text, int from, int to, int radix) {
        return NumberParsing.unsigned(text, from, to, radix, -1, false);
    }
}

@Backports
final class NumberParsing {
    static long signed(CharSequence text, int from, int to, int radix, long max) {
        checkInput(text, from, to, radix);
        boolean negative = text.charAt(from) == '-';
        int i = negative || text.charAt(from) == '+' ? from + 1 : from;
        long least = negative ? -max - 1 : -max;
        long leastHead = least / radix;
        long negated = 0; // The number is built as a negative one, since the negative range is the larger.
        do {
            int digit = i == to ? -1 : Character.digit(text.charAt(i), radix);
            if (digit < 0 || negated < leastHead || negated * radix < least + digit) {
                throw errorAt(text, from, to, i);
            }
            negated = negated * radix - digit;
        } while (++i < to);
        return negative ? negated : -negated;
    }

    static long unsigned(String text, int radix, long max) {
        if (text == null) {
            throw new NumberFormatException("Cannot parse null string");
        }
        return unsigned(text, 0, text.length(), radix, max, true);
    }

    /** A whole string and a range of text have different messages. */
    static long unsigned(CharSequence text, int from, int to, int radix, long max, boolean whole) {
        checkInput(text, from, to, radix);
        if (text.charAt(from) == '-') {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        int i = text.charAt(from) == '+' ? from + 1 : from;
        long maxHead = Long.divideUnsigned(max, radix);
        long value = 0;
        do {
            int digit = i == to ? -1 : Character.digit(text.charAt(i), radix);
            if (digit < 0) {
                throw whole ? badInput(text, radix) : errorAt(text, from, to, i);
            }
            if (value < 0 || value > maxHead || value == maxHead && digit > max - maxHead * radix) {
                throw new NumberFormatException("String value " + text + " exceeds range of unsigned " + (max < 0 ? "long." : "int."));
            }
            value = value * radix + digit;
        } while (++i < to);
        return value;
    }

    private static void checkInput(CharSequence text, int from, int to, int radix) {
        Objects.checkFromToIndex(from, to, text.length());
        if (radix < Character.MIN_RADIX) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        if (from == to) {
            throw badInput("", radix);
        }
    }

    private static NumberFormatException badInput(CharSequence text, int radix) {
        return new NumberFormatException("For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
    }

    private static NumberFormatException errorAt(CharSequence text, int from, int to, int index) {
        return new NumberFormatException("Error at index " + (index - from) + " in: \"" + text.subSequence(from, to) + "\"");
    }
}
