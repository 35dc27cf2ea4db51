package desugar.backport;

import java.nio.CharBuffer;
import java.util.Objects;
import java.util.Spliterator;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

@Backports(CharSequence.class)
final class CharSequenceMethods {
    @SuppressWarnings("unchecked")
    public static int compare(CharSequence a, CharSequence b) {
        if (Objects.requireNonNull(a) == Objects.requireNonNull(b)) {
            return 0;
        }
        if (a instanceof StringBuffer && b instanceof StringBuffer) {
            return ((StringBuffer) a).compareTo((StringBuffer) b);
        }
        return a.getClass() == b.getClass() && a instanceof Comparable ? ((Comparable<Object>) a).compareTo(b) : compareChars(a, b);
    }

    static int compareChars(CharSequence a, CharSequence b) {
        for (int i = 0, shared = Math.min(a.length(), b.length()); i < shared; i++) {
            int difference = a.charAt(i) - b.charAt(i);
            if (difference != 0) {
                return difference;
            }
        }
        return a.length() - b.length();
    }

    /** The JDK reads the characters once, and never asks for toString. */
    static String repeated(CharSequence text, int count) {
        return (count > 0 ? new StringBuilder().append(text).toString() : "").repeat(count);
    }

    public static void getChars(CharSequence self, int from, int to, char[] target, int offset) {
        Objects.checkFromToIndex(from, to, self.length());
        if (self instanceof CharBuffer) { // only the message differs
            Objects.checkFromIndexSize(offset, to - from, target.length);
        } else {
            Objects.checkIndex(offset, target.length - (to - from) + 1);
        }
        for (int i = from; i < to; i++) {
            target[offset++] = self.charAt(i);
        }
    }
}

/** The final classes are named so that calls on them need no dispatch. */
@Backports({CharSequence.class, String.class, StringBuilder.class, StringBuffer.class})
final class TextMethods {
    public static boolean isEmpty(CharSequence self) {
        return self.length() == 0;
    }

    /** The text may change until the terminal operation starts. */
    public static IntStream chars(CharSequence self) {
        int traits = Spliterator.ORDERED | Spliterator.SIZED | Spliterator.SUBSIZED;
        return StreamSupport.intStream(() -> IntStream.range(0, self.length()).map(i -> self.charAt(i)).spliterator(), traits, false);
    }

    public static IntStream codePoints(CharSequence self) {
        return StreamSupport.intStream(() -> IntStream.range(0, self.length())
                .filter(i -> i == 0 || !Character.isSurrogatePair(self.charAt(i - 1), self.charAt(i)))
                .map(i -> Character.codePointAt(self, i))
                .spliterator(), Spliterator.ORDERED, false);
    }
}

@Backports(StringBuilder.class)
final class StringBuilderMethods {
    public static int compareTo(StringBuilder self, StringBuilder other) {
        return CharSequenceMethods.compareChars(self, other);
    }

    public static StringBuilder repeat(StringBuilder self, CharSequence text, int count) {
        return self.append(CharSequenceMethods.repeated(text, count));
    }

    public static StringBuilder repeat(StringBuilder self, int codePoint, int count) {
        return self.append((count > 0 ? Character.toString(codePoint) : "").repeat(count));
    }
}

@Backports(StringBuffer.class)
final class StringBufferMethods {
    /** The JDK holds only the receiver's lock. Holding both would deadlock with a comparison the other way round. */
    @SuppressWarnings("unchecked")
    public static int compareTo(StringBuffer self, StringBuffer other) {
        Object receiver = self;
        if (receiver instanceof Comparable) { // The JVM has the method, and a call on a final class is not dispatched.
            return ((Comparable<Object>) receiver).compareTo(other);
        }
        Object value = Hidden.named("value").get(other);
        int count = Hidden.named("count").getInt(other, -1);
        String text = value instanceof char[] && count >= 0 ? new String((char[]) value, 0, Math.min(((char[]) value).length, count)) : other.toString();
        synchronized (self) {
            return CharSequenceMethods.compareChars(self, text);
        }
    }

    public static StringBuffer repeat(StringBuffer self, CharSequence text, int count) {
        synchronized (self) {
            return self.append(CharSequenceMethods.repeated(text, count));
        }
    }

    public static StringBuffer repeat(StringBuffer self, int codePoint, int count) {
        return self.append((count > 0 ? Character.toString(codePoint) : "").repeat(count));
    }
}
