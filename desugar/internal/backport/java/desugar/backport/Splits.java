package desugar.backport;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splitting as from Java 8, where an empty match at the start gives no empty first part. */
final class Splits {
    private static final boolean IS_OLD = "ab".split("").length == 3;

    static String[] split(String self, String regex) {
        return split(self, regex, 0);
    }

    static String[] split(String self, String regex, int limit) {
        String[] parts = self.split(regex, limit);
        return mayHaveExtraPart(parts) ? split(Pattern.compile(regex), self, limit) : parts;
    }

    static String[] split(Pattern self, CharSequence text) {
        return split(self, text, 0);
    }

    static String[] split(Pattern self, CharSequence text, int limit) {
        String[] parts = self.split(text, limit);
        if (!mayHaveExtraPart(parts)) {
            return parts;
        }
        Matcher first = self.matcher(text);
        if (!first.find() || first.end() > 0) {
            return parts;
        }
        parts = limit > 0 ? self.split(text, limit + 1) : parts;
        String[] rest = new String[parts.length - 1];
        System.arraycopy(parts, 1, rest, 0, rest.length);
        return rest;
    }

    private static boolean mayHaveExtraPart(String[] parts) {
        return IS_OLD && parts.length > 1 && parts[0].length() == 0;
    }
}
