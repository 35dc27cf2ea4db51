package desugar.backport;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** White space and lines. */
@Backports(String.class)
final class StringLines {
    public static boolean isBlank(String self) {
        return skipSpace(self, 0, self.length()) == self.length();
    }

    public static String strip(String self) {
        int start = skipSpace(self, 0, self.length());
        return self.substring(start, skipSpaceBack(self, start, self.length()));
    }

    public static String stripLeading(String self) {
        return self.substring(skipSpace(self, 0, self.length()));
    }

    public static String stripTrailing(String self) {
        return self.substring(0, skipSpaceBack(self, 0, self.length()));
    }

    public static Stream<String> lines(String self) {
        return IntStream.range(0, self.length())
                .filter(i -> i == 0 || isBreak(self.charAt(i - 1)) && nextLine(self, i - 1) == i)
                .mapToObj(i -> self.substring(i, lineEnd(self, i)));
    }

    public static String indent(String self, int n) {
        StringBuilder result = new StringBuilder();
        for (int start = 0, end; start < self.length(); start = nextLine(self, end)) {
            end = lineEnd(self, start);
            for (int i = 0; i < n; i++) {
                result.append(' ');
            }
            int kept = n >= 0 ? start : skipSpace(self, start, (int) Math.min(end, (long) start - n));
            result.append(self, kept, end).append('\n');
        }
        return result.toString();
    }

    public static String stripIndent(String self) {
        int margin = Integer.MAX_VALUE;
        for (int start = 0, end = -1; end < self.length(); start = nextLine(self, end)) {
            end = lineEnd(self, start);
            int text = skipSpace(self, start, end);
            if (text < end || end == self.length()) { // the last line counts even if it is blank
                margin = Math.min(margin, text - start);
            }
        }
        StringBuilder result = new StringBuilder(self.length());
        for (int start = 0, end = -1; end < self.length(); start = nextLine(self, end)) {
            end = lineEnd(self, start);
            int textEnd = skipSpaceBack(self, start, end);
            result.append(start == 0 ? "" : "\n").append(self, textEnd == start ? start : start + margin, textEnd);
        }
        return result.toString();
    }

    /** No supplementary character is white space, so chars will do. */
    private static int skipSpace(String text, int from, int to) {
        while (from < to && Character.isWhitespace(text.charAt(from))) {
            from++;
        }
        return from;
    }

    private static int skipSpaceBack(String text, int from, int to) {
        while (from < to && Character.isWhitespace(text.charAt(to - 1))) {
            to--;
        }
        return to;
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    private static int lineEnd(String text, int from) {
        while (from < text.length() && !isBreak(text.charAt(from))) {
            from++;
        }
        return from;
    }

    static int nextLine(String text, int lineEnd) {
        return lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
    }
}
