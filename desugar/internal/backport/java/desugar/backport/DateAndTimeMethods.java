package desugar.backport;

import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.Chronology;
import java.time.chrono.Era;
import java.time.chrono.IsoChronology;
import java.time.chrono.JapaneseChronology;
import java.time.chrono.MinguoChronology;
import java.time.chrono.ThaiBuddhistChronology;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.TemporalUnit;
import java.time.temporal.WeekFields;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

@Backports(Instant.class)
final class InstantMethods {
    public static Duration until(Instant self, Instant end) {
        return Duration.ofSeconds(end.getEpochSecond() - self.getEpochSecond(), end.getNano() - self.getNano());
    }
}

@Backports(Clock.class)
final class ClockMethods {
    public static Clock tickMillis(ZoneId zone) {
        return Clock.tick(Clock.system(zone), Duration.ofMillis(1));
    }
}

@Backports(LocalDate.class)
final class LocalDateMethods {
    public static LocalDate EPOCH() {
        return LocalDate.of(1970, 1, 1);
    }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalDate();
    }

    public static long toEpochSecond(LocalDate self, LocalTime time, ZoneOffset offset) {
        return self.atTime(time).toEpochSecond(offset);
    }

    public static Stream<LocalDate> datesUntil(LocalDate self, LocalDate end) {
        if (end.isBefore(self)) {
            throw new IllegalArgumentException(end + " < " + self);
        }
        return LongStream.range(self.toEpochDay(), end.toEpochDay()).mapToObj(LocalDate::ofEpochDay);
    }

    public static Stream<LocalDate> datesUntil(LocalDate self, LocalDate end, Period step) {
        if (step.isZero()) {
            throw new IllegalArgumentException("step is zero");
        }
        long span = end.toEpochDay() - self.toEpochDay();
        long months = step.toTotalMonths();
        long days = step.getDays();
        if (Long.signum(months) * Long.signum(days) < 0) {
            throw new IllegalArgumentException("period months and days are of opposite sign");
        }
        int direction = months > 0 || days > 0 ? 1 : -1;
        if (span * direction < 0) {
            throw new IllegalArgumentException(end + (direction > 0 ? " < " : " > ") + self);
        }
        // The stream knows its size, so bisect for the first step that reaches the end.
        long low = 0;
        long high = Math.abs(span) / Math.max(Math.abs(28 * months + days), 1) + 1;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (fallsShort(self, months * middle, days * middle, end, direction)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return LongStream.range(0, low).mapToObj(n -> self.plusMonths(months * n).plusDays(days * n));
    }

    private static boolean fallsShort(LocalDate start, long months, long days, LocalDate end, int direction) {
        try {
            return (end.toEpochDay() - start.plusMonths(months).toEpochDay() - days) * direction > 0;
        } catch (DateTimeException beyondEveryDate) {
            return false;
        }
    }
}

@Backports(LocalTime.class)
final class LocalTimeMethods {
    public static LocalTime ofInstant(Instant instant, ZoneId zone) {
        // Not through LocalDateTime, whose range is smaller than Instant's.
        long seconds = instant.getEpochSecond() + zone.getRules().getOffset(instant).getTotalSeconds();
        return LocalTime.MIDNIGHT.plusSeconds(seconds).withNano(instant.getNano());
    }

    public static long toEpochSecond(LocalTime self, LocalDate date, ZoneOffset offset) {
        return date.atTime(self).toEpochSecond(offset);
    }
}

@Backports(OffsetTime.class)
final class OffsetTimeMethods {
    public static long toEpochSecond(OffsetTime self, LocalDate date) {
        return date.atTime(self).toEpochSecond();
    }
}

@Backports(Chronology.class)
final class ChronologyMethods {
    public static long epochSecond(Chronology self, int year, int month, int day, int hour, int minute, int second, ZoneOffset offset) {
        if (self instanceof IsoChronology) { // it reports a bad date before a bad time
            ChronoField.YEAR.checkValidValue(year);
            ChronoField.MONTH_OF_YEAR.checkValidValue(month);
            ChronoField.DAY_OF_MONTH.checkValidValue(day);
        } else {
            Objects.requireNonNull(offset, "zoneOffset");
        }
        int utcSecondOfDay = LocalTime.of(hour, minute, second).toSecondOfDay() - offset.getTotalSeconds();
        return self.date(year, month, day).toEpochDay() * 86400 + utcSecondOfDay;
    }

    public static long epochSecond(Chronology self, Era era, int yearOfEra, int month, int day, int hour, int minute, int second, ZoneOffset offset) {
        return self.epochSecond(self.prolepticYear(Objects.requireNonNull(era, "era"), yearOfEra), month, day, hour, minute, second, offset);
    }

    public static boolean isIsoBased(Chronology self) {
        return self instanceof IsoChronology || self instanceof JapaneseChronology || self instanceof MinguoChronology
                || self instanceof ThaiBuddhistChronology;
    }
}

@Backports(TemporalAdjusters.class)
final class TemporalAdjustersMethods {
    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> adjuster) {
        Objects.requireNonNull(adjuster, "dateBasedAdjuster");
        return temporal -> temporal.with(adjuster.apply(LocalDate.from(temporal)));
    }
}

@Backports(WeekFields.class)
final class WeekFieldsFields {
    public static TemporalUnit WEEK_BASED_YEARS() {
        return IsoFields.WEEK_BASED_YEARS;
    }
}
