package desugar.backport;

import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;

@Backports(java.sql.Date.class)
@SuppressWarnings("deprecation")
final class SqlDateMethods {
    public static java.sql.Date valueOf(LocalDate date) {
        return new java.sql.Date(date.getYear() - 1900, date.getMonthValue() - 1, date.getDayOfMonth());
    }

    public static LocalDate toLocalDate(java.sql.Date self) {
        return LocalDate.of(self.getYear() + 1900, self.getMonth() + 1, self.getDate());
    }
}

@Backports(Time.class)
@SuppressWarnings("deprecation")
final class SqlTimeMethods {
    public static Time valueOf(LocalTime time) {
        return new Time(time.getHour(), time.getMinute(), time.getSecond());
    }

    public static LocalTime toLocalTime(Time self) {
        return LocalTime.of(self.getHours(), self.getMinutes(), self.getSeconds());
    }
}

@Backports(Timestamp.class)
@SuppressWarnings("deprecation")
final class TimestampMethods {
    public static Timestamp valueOf(LocalDateTime time) {
        return new Timestamp(time.getYear() - 1900, time.getMonthValue() - 1, time.getDayOfMonth(),
                time.getHour(), time.getMinute(), time.getSecond(), time.getNano());
    }

    public static LocalDateTime toLocalDateTime(Timestamp self) {
        return LocalDateTime.of(self.getYear() + 1900, self.getMonth() + 1, self.getDate(),
                self.getHours(), self.getMinutes(), self.getSeconds(), self.getNanos());
    }

    public static Timestamp from(Instant instant) {
        Timestamp timestamp = new Timestamp(DateMethods.millisOf(Instant.ofEpochSecond(instant.getEpochSecond())));
        timestamp.setNanos(instant.getNano());
        return timestamp;
    }

    public static Instant toInstant(Timestamp self) {
        return DateMethods.withNanos(self, self.getNanos());
    }
}
