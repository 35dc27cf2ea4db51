package desugar.runtime.util;

import desugar.backport.Replaces;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Objects;

@Replaces(java.util.HexFormat.class)
public final class HexFormat {
    private static final char[] LOWER = "0123456789abcdef".toCharArray();
    private static final char[] UPPER = "0123456789ABCDEF".toCharArray();
    private static final byte[] VALUES = new byte[128];
    private static final HexFormat PLAIN = new HexFormat("", "", "", LOWER);

    static {
        Arrays.fill(VALUES, (byte) -1);
        for (byte value = 0; value < 16; value++) {
            VALUES[LOWER[value]] = value;
            VALUES[UPPER[value]] = value;
        }
    }

    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final char[] digits;

    private HexFormat(String delimiter, String prefix, String suffix, char[] digits) {
        this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.suffix = Objects.requireNonNull(suffix, "suffix");
        this.digits = digits;
    }

    public static HexFormat of() {
        return PLAIN;
    }

    public static HexFormat ofDelimiter(String delimiter) {
        return PLAIN.withDelimiter(delimiter);
    }

    public HexFormat withDelimiter(String delimiter) {
        return new HexFormat(delimiter, prefix, suffix, digits);
    }

    public HexFormat withPrefix(String prefix) {
        return new HexFormat(delimiter, prefix, suffix, digits);
    }

    public HexFormat withSuffix(String suffix) {
        return new HexFormat(delimiter, prefix, suffix, digits);
    }

    public HexFormat withUpperCase() {
        return new HexFormat(delimiter, prefix, suffix, UPPER);
    }

    public HexFormat withLowerCase() {
        return new HexFormat(delimiter, prefix, suffix, LOWER);
    }

    public String delimiter() {
        return delimiter;
    }

    public String prefix() {
        return prefix;
    }

    public String suffix() {
        return suffix;
    }

    public boolean isUpperCase() {
        return digits == UPPER;
    }

    /** Returns the distance from one byte's text to the next one's. */
    private long stride() {
        return 2L + prefix.length() + suffix.length() + delimiter.length();
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(bytes, "bytes").length);
        if (from == to) {
            return "";
        }
        long length = (to - from) * stride() - delimiter.length();
        if (length > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("String size " + length + " exceeds maximum " + Integer.MAX_VALUE);
        }
        char[] text = new char[(int) length];
        String between = suffix.concat(delimiter).concat(prefix);
        int at = put(prefix, text, 0);
        for (int i = from; i < to; i++) {
            text[at] = toHighHexDigit(bytes[i]);
            text[at + 1] = toLowHexDigit(bytes[i]);
            at = put(i + 1 < to ? between : suffix, text, at + 2);
        }
        return new String(text);
    }

    private static int put(String part, char[] text, int at) {
        for (int i = 0; i < part.length(); i++) {
            text[at++] = part.charAt(i);
        }
        return at;
    }

    public <A extends Appendable> A formatHex(A out, byte[] bytes) {
        return formatHex(out, bytes, 0, bytes.length);
    }

    public <A extends Appendable> A formatHex(A out, byte[] bytes, int from, int to) {
        Objects.requireNonNull(out, "out");
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(bytes, "bytes").length);
        String between = suffix.concat(delimiter).concat(prefix);
        try {
            for (int i = from; i < to; i++) {
                if (i == from || !between.isEmpty()) {
                    out.append(i == from ? prefix : between);
                }
                toHexDigits(out, bytes[i]);
            }
            if (from < to) {
                out.append(suffix);
            }
            return out;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    public byte[] parseHex(CharSequence text) {
        return parseHex(text, 0, text.length());
    }

    public byte[] parseHex(char[] chars, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(chars, "chars").length);
        return parseHex(CharBuffer.wrap(chars, from, to - from));
    }

    public byte[] parseHex(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(text, "string").length());
        if (to - from < text.length()) {
            return parseHex(text.subSequence(from, to));
        } else if (to == 0) {
            return new byte[0];
        }
        long padded = (long) to + delimiter.length();
        if (padded % stride() != 0) {
            throw new IllegalArgumentException(stride() == 2 ? "string length not even: " + to
                    : "extra or missing delimiters or values consisting of prefix, two hexadecimal digits, and suffix");
        }
        byte[] bytes = new byte[(int) (padded / stride())];
        String between = suffix.concat(delimiter).concat(prefix);
        int at = skip(prefix, text, 0);
        skip(suffix, text, to - suffix.length());
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (fromHexDigit(text.charAt(at)) << 4 | fromHexDigit(text.charAt(at + 1)));
            at = i + 1 < bytes.length ? skip(between, text, at + 2) : to;
        }
        return bytes;
    }

    private static int skip(String expected, CharSequence text, int at) {
        for (int i = 0; i < expected.length(); i++) {
            if (text.charAt(at + i) != expected.charAt(i)) {
                throw new IllegalArgumentException(escaped("found: \"" + text.subSequence(at, at + expected.length())
                        + "\", expected: \"" + expected + "\", index: " + at + " ch: " + (int) text.charAt(at + i)));
            }
        }
        return at + expected.length();
    }

    private static String escaped(String text) {
        return text.replace("\n", "\\n").replace("\r", "\\r");
    }

    public char toLowHexDigit(int value) {
        return digits[value & 15];
    }

    public char toHighHexDigit(int value) {
        return digits[value >> 4 & 15];
    }

    public <A extends Appendable> A toHexDigits(A out, byte value) {
        Objects.requireNonNull(out, "out");
        try {
            out.append(toHighHexDigit(value));
            out.append(toLowHexDigit(value));
            return out;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    public String toHexDigits(byte value) {
        return toHexDigits(value, 2);
    }

    public String toHexDigits(char value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(short value) {
        return toHexDigits(value, 4);
    }

    public String toHexDigits(int value) {
        return toHexDigits(value, 8);
    }

    public String toHexDigits(long value) {
        return toHexDigits(value, 16);
    }

    public String toHexDigits(long value, int count) {
        if (count < 0 || count > 16) {
            throw new IllegalArgumentException("number of digits: " + count);
        }
        char[] text = new char[count];
        for (int i = count - 1; i >= 0; i--, value >>>= 4) {
            text[i] = toLowHexDigit((int) value);
        }
        return new String(text);
    }

    public static boolean isHexDigit(int ch) {
        return ch >>> 7 == 0 && VALUES[ch] >= 0;
    }

    public static int fromHexDigit(int ch) {
        if (!isHexDigit(ch)) {
            throw new NumberFormatException("not a hexadecimal digit: \"" + (char) ch + "\" = " + ch);
        }
        return VALUES[ch];
    }

    public static int fromHexDigits(CharSequence text) {
        return fromHexDigits(text, 0, text.length());
    }

    public static int fromHexDigits(CharSequence text, int from, int to) {
        return (int) valueOf(text, from, to, 8);
    }

    public static long fromHexDigitsToLong(CharSequence text) {
        return fromHexDigitsToLong(text, 0, text.length());
    }

    public static long fromHexDigitsToLong(CharSequence text, int from, int to) {
        return valueOf(text, from, to, 16);
    }

    private static long valueOf(CharSequence text, int from, int to, int mostDigits) {
        Objects.checkFromToIndex(from, to, Objects.requireNonNull(text, "string").length());
        if (to - from > mostDigits) {
            throw new IllegalArgumentException("string length greater than " + mostDigits + ": " + (to - from));
        }
        long value = 0;
        for (int i = from; i < to; i++) {
            value = value << 4 | fromHexDigit(text.charAt(i));
        }
        return value;
    }

    @Override
    public boolean equals(Object o) {
        if (!(o instanceof HexFormat)) {
            return false;
        }
        HexFormat other = (HexFormat) o;
        return digits == other.digits && delimiter.equals(other.delimiter) && prefix.equals(other.prefix) && suffix.equals(other.suffix);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hash(delimiter, prefix, suffix) + Boolean.hashCode(isUpperCase());
    }

    @Override
    public String toString() {
        return escaped("uppercase: " + isUpperCase() + ", delimiter: \"" + delimiter + "\", prefix: \"" + prefix + "\", suffix: \"" + suffix + "\"");
    }
}
