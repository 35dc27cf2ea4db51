// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// A billing schedule with java.time: month ends, adjusters, a daylight saving gap, formatting,
// parsing, and conversion to and from java.util.Date.
package time_billing_schedule;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Date;

public class Main {
    static LocalDate workingDay(LocalDate date) {
        switch (date.getDayOfWeek()) {
            case SATURDAY:
            case SUNDAY:
                return date.with(TemporalAdjusters.next(DayOfWeek.MONDAY));
            default:
                return date;
        }
    }

    public static void main(String[] args) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("dd.MM.uuuu");
        LocalDate start = format.parse("31.12.2011", LocalDate::from);
        for (int month = 0; month < 4; month++) {
            LocalDate due = workingDay(start.plusMonths(month));
            System.out.println(due.format(format) + " " + Period.between(start, due) + " " + ChronoUnit.DAYS.between(start, due));
        }

        ZonedDateTime evening = LocalDate.of(2012, 3, 24).atTime(20, 0).atZone(ZoneId.of("Europe/Paris"));
        System.out.println(evening.plusDays(1) + " " + Duration.between(evening, evening.plusDays(1)));
        Date legacy = Date.from(evening.toInstant());
        Instant back = legacy.toInstant().plus(Duration.ofMinutes(90));
        System.out.println(legacy.getTime() + " " + back);
        try {
            LocalDate.parse("2011-02-29");
        } catch (DateTimeParseException e) {
            System.out.println("no such day: " + e.getParsedString());
        }
    }
}
