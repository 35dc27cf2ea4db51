package desugar.backport;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;

@Backports(String.class)
final class StringMethods {
    public static String construct(byte[] bytes, Charset charset) {
        return construct(bytes, 0, bytes.length, charset);
    }

    public static String construct(byte[] bytes, int offset, int length, Charset charset) {
        Objects.requireNonNull(charset);
        if (length > bytes.length - offset || offset < 0 || length < 0) {
            throw new StringIndexOutOfBoundsException("Range [" + offset + ", " + offset + " + " + length + ") out of bounds for length " + bytes.length);
        }
        return charset.decode(ByteBuffer.wrap(bytes, offset, length)).toString();
    }

    public static byte[] getBytes(String self, Charset charset) {
        ByteBuffer encoded = charset.encode(self);
        byte[] bytes = new byte[encoded.remaining()];
        encoded.get(bytes);
        return bytes;
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        return join(delimiter, Arrays.asList(elements));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = delimiter.toString();
        String before = "";
        StringBuilder joined = new StringBuilder();
        for (CharSequence element : elements) {
            joined.append(before).append(String.valueOf(element));
            before = between;
        }
        return joined.toString();
    }

    public static String repeat(String self, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count is negative: " + count);
        }
        if (count == 1) {
            return self;
        }
        if (count == 0 || self.length() == 0) {
            return "";
        }
        if ((long) self.length() * count > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        char[] chars = new char[self.length() * count];
        self.getChars(0, self.length(), chars, 0);
        for (int filled = self.length(), step; filled < chars.length; filled += step) {
            step = Math.min(filled, chars.length - filled);
            System.arraycopy(chars, 0, chars, filled, step);
        }
        return new String(chars);
    }

    public static String formatted(String self, Object... arguments) {
        return String.format(self, arguments);
    }

    public static <R> R transform(String self, Function<? super String, ? extends R> function) {
        return function.apply(self);
    }

    public static String[] splitWithDelimiters(String self, String regex, int limit) {
        return Pattern.compile(regex).splitWithDelimiters(self, limit);
    }

    public static int indexOf(String self, int codePoint, int from, int to) {
        checkRange(self, from, to);
        return Character.isValidCodePoint(codePoint) ? indexOf(self, new String(Character.toChars(codePoint)), from, to) : -1;
    }

    public static int indexOf(String self, String part, int from, int to) {
        int last = to - part.length();
        checkRange(self, from, to);
        if (to == self.length()) {
            return self.indexOf(part, from);
        }
        for (int i = from; i <= last; i++) {
            if (self.startsWith(part, i)) {
                return i;
            }
        }
        return -1;
    }

    private static void checkRange(String text, int from, int to) {
        if (from < 0 || from > to || to > text.length()) {
            throw new StringIndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds for length " + text.length());
        }
    }

    public static String translateEscapes(String self) {
        StringBuilder result = new StringBuilder(self.length());
        for (int i = 0; i < self.length();) {
            char c = self.charAt(i++);
            if (c != '\\') {
                result.append(c);
                continue;
            }
            c = i < self.length() ? self.charAt(i++) : 0;
            int simple = "bfnrst'\"\\".indexOf(c);
            if (simple >= 0) {
                result.append("\b\f\n\r \t'\"\\".charAt(simple));
            } else if (isOctal(c)) {
                int code = c - '0';
                for (int more = 2; more > 0 && code < 32 && i < self.length() && isOctal(self.charAt(i)); more--) {
                    code = code * 8 + self.charAt(i++) - '0';
                }
                result.append((char) code);
            } else if (c == '\r' || c == '\n') {
                i = StringLines.nextLine(self, i - 1);
            } else {
                throw new IllegalArgumentException(String.format("Invalid escape sequence: \\%c \\\\u%04X", c, (int) c));
            }
        }
        return result.toString();
    }

    private static boolean isOctal(char c) {
        return c >= '0' && c <= '7';
    }
}
