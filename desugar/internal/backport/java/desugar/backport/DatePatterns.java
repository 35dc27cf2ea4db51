package desugar.backport;

import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.JulianFields;
import java.util.Locale;

/** Reads the letters of a pattern as a newer DateTimeFormatter does. */
final class DatePatterns {
    static DateTimeFormatter of(String pattern, int release) {
        return append(new DateTimeFormatterBuilder(), pattern, release).toFormatter();
    }

    static DateTimeFormatter of(String pattern, Locale locale, int release) {
        return append(new DateTimeFormatterBuilder(), pattern, locale, release).toFormatter(locale);
    }

    static DateTimeFormatterBuilder append(DateTimeFormatterBuilder builder, String pattern, int release) {
        return append(builder, pattern, Locale.getDefault(), release);
    }

    private static DateTimeFormatterBuilder append(DateTimeFormatterBuilder builder, String pattern, Locale locale, int release) {
        int done = 0;
        boolean isQuoted = false;
        for (int start = 0, end = 0; start < pattern.length(); start = end) {
            char letter = pattern.charAt(start);
            while (end < pattern.length() && pattern.charAt(end) == letter) {
                end++;
            }
            char before = start == 0 ? ' ' : pattern.charAt(start - 1);
            isQuoted ^= letter == '\'' && (end - start) % 2 == 1;
            if (!isQuoted && before != 'p' && "DFgANnLSyu".indexOf(letter) >= 0) {
                builder.appendPattern(pattern.substring(done, start));
                boolean isAppended = letter == 'S' ? before == 's' && appendFraction(builder, end - start)
                        : letter == 'y' || letter == 'u' ? appendYear(builder, letter, end - start, pattern.substring(end))
                        : appendField(builder, letter, end - start, locale, release);
                done = isAppended ? end : start;
            }
        }
        return builder.appendPattern(pattern.substring(done));
    }

    /** Java 8 leaves digits for a number that follows another directly, but not for a fraction. */
    private static boolean appendFraction(DateTimeFormatterBuilder builder, int count) {
        if (count % 3 != 0 || count > 9) {
            return false;
        }
        builder.appendValue(count == 3 ? ChronoField.MILLI_OF_SECOND : count == 6 ? ChronoField.MICRO_OF_SECOND : ChronoField.NANO_OF_SECOND, count);
        return true;
    }

    /** No field has the digits of any other fraction, so there the year is kept from taking them. */
    private static boolean appendYear(DateTimeFormatterBuilder builder, char letter, int count, String rest) {
        if (count != 4 || !rest.contains("sS") || !rest.matches("[MdDHhkKm]*s+(SSS)*SS?([^S].*)?")) {
            return false;
        }
        builder.appendValue(letter == 'y' ? ChronoField.YEAR_OF_ERA : ChronoField.YEAR, count);
        return true;
    }

    private static boolean appendField(DateTimeFormatterBuilder builder, char letter, int count, Locale locale, int release) {
        if (letter == 'D' && count == 2) {
            builder.appendValue(ChronoField.DAY_OF_YEAR, 2, 3, SignStyle.NOT_NEGATIVE);
        } else if (letter == 'F' && count == 1 && release >= 19) {
            builder.appendValue(ChronoField.ALIGNED_WEEK_OF_MONTH);
        } else if (letter == 'g') {
            builder.appendValue(JulianFields.MODIFIED_JULIAN_DAY, count, 19, SignStyle.NORMAL);
        } else if (letter == 'A' || letter == 'N' || letter == 'n') {
            ChronoField field = letter == 'A' ? ChronoField.MILLI_OF_DAY : letter == 'N' ? ChronoField.NANO_OF_DAY : ChronoField.NANO_OF_SECOND;
            builder.appendValue(field, count, 19, SignStyle.NOT_NEGATIVE);
        } else if (letter == 'L' && count > 2 && count < 5 && Month.MAY.getDisplayName(TextStyle.FULL_STANDALONE, locale).equals("5")) {
            // Java 8 gives a number if a language has no separate names for months that stand alone.
            builder.appendText(ChronoField.MONTH_OF_YEAR, count == 3 ? TextStyle.SHORT : TextStyle.FULL);
        } else {
            return false;
        }
        return true;
    }
}
