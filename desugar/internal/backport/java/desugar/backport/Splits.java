package desugar.backport;

import desugar.backport.Changed.Separator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An empty match at the start gives no empty first part. */
@Backports
@Changed(in = 8, of = {String.class, Pattern.class})
final class Splits {
    public static String[] split(String self, @Separator String regex) {
        return split(self, regex, 0);
    }

    public static String[] split(String self, @Separator String regex, int limit) {
        String[] parts = self.split(regex, limit);
        boolean isOneCharacter = regex.length() == 1 && "^$|".indexOf(regex) < 0;
        return !isOneCharacter && startsEmpty(parts) ? split(Pattern.compile(regex), self, limit) : parts;
    }

    public static String[] split(Pattern self, CharSequence text) {
        return split(self, text, 0);
    }

    public static String[] split(Pattern self, CharSequence text, int limit) {
        String[] parts = self.split(text, limit);
        if (!startsEmpty(parts)) {
            return parts;
        }
        Matcher first = self.matcher(text);
        if (!first.find() || first.end() > 0) {
            return parts;
        }
        parts = limit > 0 && limit < Integer.MAX_VALUE ? self.split(text, limit + 1) : parts;
        String[] rest = new String[parts.length - 1];
        System.arraycopy(parts, 1, rest, 0, rest.length);
        return rest;
    }

    private static boolean startsEmpty(String[] parts) {
        return parts.length > 1 && parts[0].length() == 0;
    }
}
