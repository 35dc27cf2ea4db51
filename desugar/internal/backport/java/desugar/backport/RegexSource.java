package desugar.backport;

import java.util.regex.Pattern;

/** Reads the original of a translated pattern, from the comment at its end. */
final class RegexSource {
    /** The comment goes on with four hexadecimal digits for its own offset, and four for each character. */
    static final String COMMENT = "(?x:#=";

    static String of(Pattern pattern) {
        String text = pattern.pattern();
        int start = text.endsWith("\n)") ? text.lastIndexOf(COMMENT) : -1;
        if (start < 0) {
            return text;
        }
        StringBuilder original = new StringBuilder();
        for (int at = start + COMMENT.length(); at + 4 < text.length() && text.charAt(at) != '\n'; at += 4) {
            original.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
        }
        // With another offset, the translation is only a part of this pattern.
        return original.charAt(0) == (char) start && text.indexOf('\n', start) == text.length() - 2 ? original.substring(1) : text;
    }

    static Object printable(Object pattern) {
        return pattern == null ? null : of((Pattern) pattern);
    }
}
