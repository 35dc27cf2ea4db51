package desugar.backport;

import desugar.backport.Changed.DatePattern;
import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.Release;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Locale;

/** None of these asks which Java is running, since a replacement library has the old behaviour on all. */
@Backports
@Changed(in = {9, 12}, of = DateTimeFormatter.class)
@InPlace
final class TimeChanges {
    @Changed(in = 12, of = Instant.class)
    public static Instant parse(CharSequence text) {
        return Instant.parse(IsoText.inUtc(text));
    }

    @Changed(in = 9, of = OffsetDateTime.class)
    public static OffsetDateTime parse_withOffset(CharSequence text) {
        return OffsetDateTime.parse(IsoText.withMinutes(text));
    }

    @Changed(in = 9, of = OffsetDateTime.class)
    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter, @Release int release) {
        return OffsetDateTime.parse(IsoText.of(text, formatter, release), formatter);
    }

    public static Object parse(DateTimeFormatter self, CharSequence text, TemporalQuery<?> query, @Release int release) {
        return self.parse(IsoText.of(text, self, release), OffsetFirst.before(query));
    }

    public static TemporalAccessor parseBest(DateTimeFormatter self, CharSequence text, TemporalQuery<?>[] queries, @Release int release) {
        return self.parseBest(IsoText.of(text, self, release), OffsetFirst.beforeEach(queries));
    }

    @Changed(in = {9, 19})
    public static DateTimeFormatter ofPattern(@DatePattern String pattern, @Release int release) {
        return DatePatterns.of(pattern, release);
    }

    @Changed(in = {9, 19})
    public static DateTimeFormatter ofPattern(@DatePattern String pattern, Locale locale, @Release int release) {
        return DatePatterns.of(pattern, locale, release);
    }

    @Changed(in = {9, 19}, of = DateTimeFormatterBuilder.class)
    public static DateTimeFormatterBuilder appendPattern(DateTimeFormatterBuilder self, @DatePattern String pattern, @Release int release) {
        return DatePatterns.append(self, pattern, release);
    }
}

@Backports
@Changed(in = 9, of = ZonedDateTime.class)
final class ZonedTimeChanges {
    @Changed(in = {9, 12}, of = DateTimeFormatter.class)
    public static TemporalAccessor parse(DateTimeFormatter self, CharSequence text, @Release int release) {
        return OffsetFirst.of(self.parse(IsoText.of(text, self, release)));
    }

    public static ZonedDateTime parse(CharSequence text, @Release int release) {
        return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME, release);
    }

    /** Java 8 ignores the offset if it has a zone too, and so may give another instant. */
    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter, @Release int release) {
        text = IsoText.of(text, formatter, release);
        ZonedDateTime time = ZonedDateTime.parse(text, formatter);
        if (time.getZone() instanceof ZoneOffset && formatter.getZone() == null) {
            return time;
        }
        TemporalAccessor parsed = formatter.parse(text);
        if (!parsed.isSupported(ChronoField.OFFSET_SECONDS) || !parsed.isSupported(ChronoField.NANO_OF_DAY)) {
            return time;
        }
        try {
            return ZonedDateTime.ofInstant(LocalDateTime.from(parsed), ZoneOffset.from(parsed), time.getZone());
        } catch (DateTimeException e) {
            throw new DateTimeParseException("Text '" + text + "' could not be parsed: " + e.getMessage(), text, 0, e);
        }
    }
}

/** Java 8 gets some negative values wrong. */
@Backports
@Changed(in = 9, of = {Duration.class, Instant.class})
final class NegativeTimeChanges {
    /** It loses the sign of seconds between -1 and 0. */
    public static Duration parse(CharSequence text) {
        Duration parsed = Duration.parse(text);
        String seconds = text.toString().substring(text.toString().lastIndexOf('-') + 1);
        if (!seconds.startsWith("0") || !seconds.matches("0+[.,]\\d+[sS]") || Duration.parse("PT-0.5S").isNegative()) {
            return parsed;
        }
        return parsed.plus(Duration.parse("PT".concat(seconds)).multipliedBy(text.charAt(0) == '-' ? 2 : -2));
    }

    /** It rounds down, and not towards zero. */
    @Changed(in = 11)
    public static long toMillis(Duration self) {
        int rest = self.getNano() % 1000000;
        return (self.isNegative() && rest != 0 ? self.plusNanos(1000000 - rest) : self).toMillis();
    }

    /** It rounds towards 1970, and not down. */
    public static Instant truncatedTo(Instant self, TemporalUnit unit) {
        Instant truncated = self.truncatedTo(unit);
        return truncated.isAfter(self) ? truncated.minus(unit.getDuration()) : truncated;
    }
}

@Backports
final class YearChanges {
    /** A year has one to nine digits, with or without a sign. */
    @Changed(in = 17, of = Year.class)
    public static Year parse(CharSequence text) {
        String number = text.toString();
        if (number.matches("[+-]?[0-9]{1,9}")) {
            return Year.of(Integer.parseInt(number.replace("+", "")));
        }
        if (number.matches("[+-][0-9]{10}")) {
            throw new DateTimeParseException("Text '" + number + "' has too many digits for a year", text, 10);
        }
        return Year.parse(text);
    }
}

/** An older JDK rounds both instants to milliseconds before it subtracts, and overflows on the way to a result that fits. */
@Backports
@Changed(in = 21, of = Instant.class)
final class ElapsedTimeChanges {
    public static long until(Instant self, Temporal end, TemporalUnit unit) {
        if (unit != ChronoUnit.MILLIS && unit != ChronoUnit.MICROS) {
            return self.until(end, unit);
        }
        Instant other = Instant.from(end);
        int perSecond = unit == ChronoUnit.MILLIS ? 1000 : 1000000;
        long seconds = self.until(other, ChronoUnit.SECONDS);
        long rest = self.plusSeconds(seconds).until(other, ChronoUnit.NANOS);
        return Math.addExact(Math.multiplyExact(seconds, (long) perSecond), rest / (1000000000 / perSecond));
    }

    @Changed(of = ChronoUnit.class)
    public static long between(ChronoUnit self, Temporal start, Temporal end) {
        return self != null && start instanceof Instant ? until((Instant) start, end, self) : self.between(start, end);
    }
}
