import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** Parses and formats what java.time has treated differently over the years. */
public class Times {
    public static void main(String[] args) {
        for (String end : List.of("10:00:00Z", "10:00:00+02:00", "10:00:00.123456789-00:30", "24:00:00-02:00:30", "23:59:60+02:00", "10:00:00+02", "10:00+02", "10:00:00+0200",
                "10:00:00+19:00", "10:00:00+02:00x", "10:00:00+02:", "10:00:00+", "10:00:00", "10:00:00+02[Europe/Paris]", "02:30+01:00[Europe/Paris]",
                "02:30+02:00[Europe/Paris]", "10:00+05:00[Europe/Paris]")) {
            String text = "2020-10-25T" + end;
            Show.show("Instant " + text, () -> Instant.parse(text));
            Show.show("ISO_INSTANT", () -> DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from));
            Show.show("with a zone", () -> Instant.from(DateTimeFormatter.ISO_INSTANT.withZone(ZoneOffset.UTC).parse(text)));
            Show.show("OffsetDateTime", () -> OffsetDateTime.parse(text));
            Show.show("ISO_DATE_TIME", () -> OffsetDateTime.parse(text, DateTimeFormatter.ISO_DATE_TIME));
            Show.show("ZonedDateTime", () -> ZonedDateTime.parse(text));
            DateTimeFormatter zoned = DateTimeFormatter.ISO_ZONED_DATE_TIME;
            Show.show("query", () -> zoned.parse(text, ZonedDateTime::from) + " " + zoned.parse(text, Instant::from));
            Show.show("best", () -> zoned.parseBest(text, ZonedDateTime::from, LocalDate::from));
            Show.show("fields", () -> ZonedDateTime.from(zoned.parse(text)) + " " + zoned.parse(text).query(Instant::from) + " " + OffsetDateTime.from(zoned.parse(text)));
            Show.show("excess", () -> zoned.parse(text, DateTimeFormatter.parsedExcessDays()));
            Show.show("in Tokyo", () -> ZonedDateTime.parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME.withZone(ZoneId.of("Asia/Tokyo"))));
        }
        LocalDateTime time = LocalDateTime.of(2020, 12, 20, 0, 0, 1, 120_000_000);
        for (String pattern : List.of("yyyyMMddHHmmssSSS", "uuuuMMddHHmmssSSSSSS", "yyyyMMddHHmmssSS", "yyyy-DD A", "yyyy-MM-dd['T'HHmmssSSS]", "g N", "'DD''' F n", "d LLLL yyyy HH", "ppD")) {
            Show.show(pattern, () -> DateTimeFormatter.ofPattern(pattern, Locale.US).format(time));
            Show.show("parsed", () -> {
                DateTimeFormatter formatter = new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter();
                return LocalDateTime.parse(formatter.format(time), formatter);
            });
        }
        Show.show("literal", () -> LocalDateTime.parse("20200101100000123", DateTimeFormatter.ofPattern("yyyyMMddHHmmssSSS")));
        for (String text : List.of("PT-0.5S", "-PT-0.25S", "PT-1M-0.5S", "-PT0.5S", "PT-1.5S", "PT-0S", "PT-0H0.5S", "PT-0.0015S", "PT-0.000000001S")) {
            Show.show(text, () -> Duration.parse(text) + " " + Duration.parse(text).toMillis());
        }
        for (String text : List.of("1", "-12", "+123", "2020", "+2020", "12345", "-0", "999999999", "+0000000001", "1000000000", "+-1", "", "x")) {
            Show.show("year " + text, () -> Year.parse(text));
        }
        List<Instant> instants = List.of(Instant.ofEpochSecond(0, 999_999), Instant.ofEpochSecond(0, 1_000_001), Instant.ofEpochSecond(-1, 1),
                Instant.ofEpochSecond(20_000_000_000L, 1), Instant.MAX.minusSeconds(1), Instant.MAX);
        for (Instant start : instants) {
            for (Instant end : instants) {
                for (ChronoUnit unit : List.of(ChronoUnit.MICROS, ChronoUnit.MILLIS, ChronoUnit.SECONDS)) {
                    Show.show(start + " to " + end + " in " + unit, () -> start.until(end, unit) + " " + unit.between(start, end));
                }
            }
        }
        Show.show("truncated", () -> Instant.ofEpochSecond(-90, 5).truncatedTo(ChronoUnit.MINUTES) + " " + Instant.ofEpochSecond(-120).truncatedTo(ChronoUnit.MINUTES));
    }
}
