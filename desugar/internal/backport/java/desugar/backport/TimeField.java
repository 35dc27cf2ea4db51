package desugar.backport;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Calendar;
import java.util.Date;
import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.GregorianCalendar;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.TimeZone;

/** One %t conversion of a temporal. The JDK formats it from a calendar that shows the same fields. */
final class TimeField implements Formattable {
    private final TemporalAccessor time;
    private final char conversion;

    TimeField(TemporalAccessor time, char conversion) {
        this.time = time;
        this.conversion = conversion;
    }

    @Override
    public void formatTo(Formatter formatter, int flags, int width, int precision) {
        String text;
        try {
            text = textOf(conversion, formatter.locale());
        } catch (DateTimeException lacksTheField) {
            throw new IllegalFormatConversionException(conversion, time.getClass());
        }
        String padding = width < 0 ? "" : (flags & FormattableFlags.LEFT_JUSTIFY) != 0 ? "-" + width : "" + width;
        formatter.format("%" + padding + ((flags & FormattableFlags.UPPERCASE) != 0 ? "S" : "s"), text);
    }

    private String textOf(char c, Locale locale) {
        switch (c) {
            case 'N':
                return String.format(locale, "%09d", time.get(ChronoField.NANO_OF_SECOND));
            case 's':
                return String.format(locale, "%d", time.getLong(ChronoField.INSTANT_SECONDS));
            case 'Q':
                return String.format(locale, "%d", time.getLong(ChronoField.INSTANT_SECONDS) * 1000 + time.get(ChronoField.MILLI_OF_SECOND));
            case 'z':
                int minutes = time.get(ChronoField.OFFSET_SECONDS) / 60;
                return String.format(locale, "%s%02d%02d", minutes < 0 ? "-" : "+", Math.abs(minutes) / 60, Math.abs(minutes) % 60);
            case 'Z':
                return zoneName(locale);
            case 'c':
                return textOf('a', locale) + " " + textOf('b', locale) + " " + textOf('d', locale) + " " + textOf('T', locale) + " "
                        + zoneName(locale) + " " + textOf('Y', locale);
            default:
                return String.format(locale, "%t" + c, calendarFor(c));
        }
    }

    private String zoneName(Locale locale) {
        ZoneId zone = time.query(TemporalQueries.zone());
        if (zone == null) {
            throw new DateTimeException("no zone");
        }
        if (zone instanceof ZoneOffset || !time.isSupported(ChronoField.INSTANT_SECONDS)) {
            return zone.getId();
        }
        boolean isSummer = zone.getRules().isDaylightSavings(Instant.from(time));
        return TimeZone.getTimeZone(zone.getId()).getDisplayName(isSummer, TimeZone.SHORT, locale == null ? Locale.US : locale);
    }

    /** Reads only the fields that the conversion shows, since a temporal may lack the others. January 2 in 2000 was a Sunday. */
    private Calendar calendarFor(char c) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"), Locale.US);
        calendar.setGregorianChange(new Date(Long.MIN_VALUE));
        calendar.clear();
        int day = c == 'j' ? time.get(ChronoField.DAY_OF_YEAR)
                : c == 'A' || c == 'a' ? 2 + time.get(ChronoField.DAY_OF_WEEK) : field(c, "deDF", ChronoField.DAY_OF_MONTH, 1);
        calendar.set(field(c, "CYyDF", ChronoField.YEAR_OF_ERA, 2000), field(c, "BbhmDF", ChronoField.MONTH_OF_YEAR, 1) - 1, day,
                field(c, "HIklpRTr", ChronoField.HOUR_OF_DAY, 0), field(c, "MRTr", ChronoField.MINUTE_OF_HOUR, 0), field(c, "STr", ChronoField.SECOND_OF_MINUTE, 0));
        calendar.set(Calendar.MILLISECOND, field(c, "L", ChronoField.MILLI_OF_SECOND, 0));
        return calendar;
    }

    private int field(char c, String shownBy, ChronoField field, int otherwise) {
        return shownBy.indexOf(c) < 0 ? otherwise : time.get(field);
    }
}
