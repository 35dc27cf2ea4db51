package instantsource;

import java.time.*;
import java.util.List;

public class Main {
    static final Instant START = Instant.parse("2020-02-29T10:11:12.345Z");

    record Stopped(Instant instant) implements InstantSource {}

    public static void main(String[] args) {
        for (InstantSource source : List.of(Clock.fixed(START, ZoneOffset.ofHours(2)), InstantSource.fixed(START), new Stopped(START))) {
            System.out.println(source.instant() + " " + source.millis() + " " + source.withZone(ZoneId.of("Asia/Tokyo")) + " " + (source instanceof Clock));
            System.out.println(InstantSource.offset(source, Duration.ofDays(1)) + " " + InstantSource.tick(source, Duration.ofMinutes(1)).instant());
            System.out.println(source.withZone(ZoneOffset.UTC).equals(source.withZone(ZoneOffset.UTC)));
        }
        InstantSource lambda = () -> START;
        for (Object object : new Object[] {lambda, Clock.systemUTC(), InstantSource.system(), "text"}) {
            System.out.println((object instanceof InstantSource source && !source.instant().isBefore(START)) + " " + InstantSource.class.isInstance(object));
        }
        System.out.println(InstantSource.system() + " " + InstantSource.system().withZone(ZoneOffset.UTC) + " " + LocalDate.now(lambda.withZone(ZoneOffset.UTC)));
    }
}
