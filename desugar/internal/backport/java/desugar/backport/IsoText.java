package desugar.backport;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** Rewrites a text that only newer ISO formatters accept. Any other text stays, for the formatter to parse or reject. */
final class IsoText {
    static CharSequence of(CharSequence text, DateTimeFormatter formatter, int release) {
        CharSequence other = withMinutes(text);
        if (other != text) {
            return isLike(formatter, DateTimeFormatter.ISO_OFFSET_DATE_TIME) || isLike(formatter, DateTimeFormatter.ISO_ZONED_DATE_TIME) ? other : text;
        }
        return release >= 12 && offsetIn(text) > 0 && isLike(formatter, DateTimeFormatter.ISO_INSTANT) ? inUtc(text) : text;
    }

    /** An offset may be just its hours. */
    static CharSequence withMinutes(CharSequence text) {
        int sign = offsetIn(text);
        if (sign < 0 || sign + 3 > text.length() || sign + 3 < text.length() && text.charAt(sign + 3) != '[') {
            return text;
        }
        return new StringBuilder(text).insert(sign + 3, ":00");
    }

    /** An instant may have an offset in place of the Z. */
    static CharSequence inUtc(CharSequence text) {
        int sign = offsetIn(text);
        if (sign < 0 || sign + 6 > text.length() || text.charAt(sign + 3) != ':') {
            return text;
        }
        try {
            ZoneOffset offset = ZoneOffset.of(text.subSequence(sign, text.length()).toString());
            return Instant.parse(new StringBuilder().append(text, 0, sign).append('Z')).minusSeconds(offset.getTotalSeconds()).toString();
        } catch (DateTimeException malformed) {
            return text;
        }
    }

    /** Returns the index of the sign that follows the time of day, or -1. */
    private static int offsetIn(CharSequence text) {
        boolean isInTime = false;
        for (int i = 0; text != null && i < text.length(); i++) {
            char c = text.charAt(i);
            if (isInTime && c != ':' && c != '.' && (c < '0' || c > '9')) {
                return c == '+' || c == '-' ? i : -1;
            }
            isInTime |= c == 'T' || c == 't';
        }
        return -1;
    }

    /** A copy with a zone has the same description. */
    private static boolean isLike(DateTimeFormatter formatter, DateTimeFormatter standard) {
        return formatter == standard || formatter != null && formatter.getZone() != null && formatter.toString().equals(standard.toString());
    }
}
