import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.attribute.FileTime;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Values of java.time, the older classes that convert to them, and things to wait for. */
final class TimeSamples extends IoAndTimeSamples {
    static void register() {
        Samples.type("Duration", d -> duration(d));
        Samples.type("Instant", d -> d.oneIn(12) ? d.pick(Instant.MIN, Instant.MAX) : instant(d));
        Samples.type("LocalDate", d -> date(d));
        Samples.type("LocalTime", d -> time(d));
        Samples.type("LocalDateTime", d -> date(d).atTime(time(d)));
        Samples.type("OffsetTime", d -> time(d).atOffset(offset(d)));
        Samples.type("ZoneOffset", d -> offset(d));
        Samples.type("ZoneId", d -> zone(d));
        Samples.type("ZonedDateTime", d -> d.oneIn(12) ? LocalDateTime.MAX.atZone(offset(d)) : instant(d).atZone(zone(d)));
        Samples.type("ChronoUnit", d -> d.pick(ChronoUnit.values()));
        Samples.type("TimeZone", d -> timeZone(d));
        Samples.type("Calendar", d -> calendar(d));
        Samples.type("GregorianCalendar", d -> calendar(d));
        Samples.type("Timestamp", d -> timestamp(d));
        Samples.type("Time", d -> new Time(millis(d)));
        Samples.type("Date", d -> d.pick(new Date(millis(d)), new Date(millis(d)), timestamp(d), new Timestamp(millis(d)) { },
                new Time(millis(d)), new java.sql.Date(millis(d))));
        Samples.type("FileTime", d -> FileTime.from(d.oneIn(6) ? d.pick(Long.MIN_VALUE, Long.MAX_VALUE) : d.random.nextLong() >> d.between(0, 60),
                d.pick(TimeUnit.values())));

        Samples.describer("Duration", value -> ((Duration) value).getSeconds() + "s+" + ((Duration) value).getNano());
        Samples.describer("Instant", value -> "@" + ((Instant) value).getEpochSecond() + "+" + ((Instant) value).getNano());
        Samples.describer("Date", date -> "Date " + ((Date) date).getTime());
        Samples.describer("Timestamp", date -> "Timestamp " + ((Date) date).getTime() + " " + ((Timestamp) date).getNanos());
        Samples.describer("TimeZone", zone -> ((TimeZone) zone).getID() + " " + ((TimeZone) zone).getRawOffset());
        Samples.describer("GregorianCalendar", value -> {
            GregorianCalendar c = (GregorianCalendar) value;
            return Samples.describe(args(c.getTime(), c.getTimeZone(), c.getGregorianChange(), c.getFirstDayOfWeek(), c.getMinimalDaysInFirstWeek()));
        });
        Samples.describer("FileTime", time -> ((FileTime) time).to(TimeUnit.NANOSECONDS) + "ns " + ((FileTime) time).to(TimeUnit.MICROSECONDS) + "us");
        Samples.describer("Clock", clock -> ((Clock) clock).getZone() + " " + ((Clock) clock).instant().getNano() % 1000000);

        // Before 1970 a FileTime from an Instant rounds down, and any other rounds toward zero.
        Samples.arguments("FileTime\\.from\\(Instant\\)", d -> {
            Instant instant = instant(d);
            return args(orNull(d, instant.getEpochSecond() < 0 ? instant.truncatedTo(ChronoUnit.MICROS) : instant));
        });
        Samples.arguments("Date\\.toLocalDate.*", d -> args(new java.sql.Date(millis(d))));
        Samples.arguments("Duration\\.truncatedTo.*", d -> args(duration(d), orNull(d, TemporalSamples.unit(d))));
        Samples.arguments("TimeUnit\\.convert\\(Duration\\)", d -> args(d.pick(TimeUnit.values()), orNull(d, duration(d))));
        Samples.arguments("TimeUnit\\.toChronoUnit.*", d -> args(d.pick(TimeUnit.values())));
        Samples.arguments("LocalDate\\.datesUntil\\(LocalDate\\)", d -> {
            LocalDate start = date(d);
            return args(start, orNull(d, near(d, start, 40)));
        });
        Samples.arguments("LocalDate\\.datesUntil\\(LocalDate,Period\\)", d -> {
            LocalDate start = date(d);
            Period step = Period.of(d.pick(0, 0, 0, 1, d.oneIn(4) ? Integer.MAX_VALUE : 0), d.pick(0, 0, 1, 1, 3, -1), d.pick(0, 0, 1, 7, 30));
            LocalDate end = near(d, start, d.pick(3, 70, 2000));
            return args(start, orNull(d, end), orNull(d, end.isBefore(start) != d.oneIn(8) ? step.negated() : step));
        });
        Samples.result("LocalDate\\.datesUntil.*", dates -> digest(Arrays.toString(((Stream<?>) dates).toArray())));

        Samples.arguments("Thread\\.sleep\\(Duration\\)", d -> args(brief(d)));
        Samples.arguments("Thread\\.join\\(Duration\\)", d -> args(thread(d), brief(d)));
        Samples.arguments("Process\\.isAlive.*", d -> args(new Job(d.pick(0, Integer.MAX_VALUE))));
        Samples.arguments("Process\\.waitFor\\(Duration\\)", d -> args(new Job(d.pick(0, Integer.MAX_VALUE)), brief(d)));
        Samples.arguments("Process\\.waitFor\\(long.*", d -> d.oneIn(100) ? args(new Job(2), Long.MAX_VALUE, TimeUnit.DAYS)
                : args(new Job(d.pick(0, Integer.MAX_VALUE)), d.pick(Long.MIN_VALUE, -1L, 0L, 0L, 5L), orNull(d, TimeUnit.NANOSECONDS)));
    }

    private static int nanos(Draw d) {
        return d.pick(0, 0, 1, 999999999, 500000000, d.random.nextInt(1000000000));
    }

    static Duration duration(Draw d) {
        long edge = d.pick(Long.MIN_VALUE, Long.MAX_VALUE, 9223372036L, -9223372037L, 9223372036854L, -9223372036855L, 0, -1, -60, -61, -86400).longValue();
        return Duration.ofSeconds(d.oneIn(3) ? edge : d.random.nextLong() >> d.between(20, 62), nanos(d));
    }

    private static Duration brief(Draw d) {
        return orNull(d, d.pick(Duration.ZERO, Duration.ofSeconds(Long.MIN_VALUE), Duration.ofNanos(-1), Duration.ofNanos(d.oneIn(4) ? 10 : 0)));
    }

    /** Mostly from 1980 to 2010, where all versions of the zone rules agree. */
    private static long millis(Draw d) {
        return d.oneIn(8) ? d.between(-2000, 2000) : 315532800000L + d.random.nextInt(946080000) * 1000L + d.between(0, 999);
    }

    private static Instant instant(Draw d) {
        return Instant.ofEpochSecond(millis(d) / 1000, nanos(d));
    }

    static LocalDate date(Draw d) {
        if (d.label.startsWith("Local") && d.oneIn(10)) {
            return d.pick(LocalDate.MIN, LocalDate.MAX, LocalDate.MAX.minusDays(40), LocalDate.of(-1, 12, 31));
        }
        LocalDate date = LocalDate.ofEpochDay(d.between(3700, 14000));
        return d.oneIn(3) ? date.withDayOfMonth(date.lengthOfMonth()) : date;
    }

    private static LocalDate near(Draw d, LocalDate date, int days) {
        long day = date.toEpochDay() + d.between(-days / 2, days);
        return LocalDate.ofEpochDay(Math.max(LocalDate.MIN.toEpochDay(), Math.min(day, LocalDate.MAX.toEpochDay())));
    }

    static LocalTime time(Draw d) {
        return LocalTime.ofSecondOfDay(d.between(0, 86399)).withNano(nanos(d));
    }

    static ZoneOffset offset(Draw d) {
        return ZoneOffset.ofTotalSeconds(d.pick(0, 3600, -19800, 64800, -64800, 3723));
    }

    private static ZoneId zone(Draw d) {
        if (d.label.contains("ofInstant")) { // rules of regions fail in their own ways at the ends of time
            return offset(d);
        }
        return d.oneIn(3) ? offset(d) : ZoneId.of(d.pick("Europe/Paris", "America/New_York", "UTC", "GMT", "UT", "GMT+02:00", "UTC+01:00", "UT-03:30", "Etc/GMT+5", "GMT0"));
    }

    private static TimeZone timeZone(Draw d) {
        return d.oneIn(4) ? new SimpleTimeZone(0, d.pick("Custom", "PST", "JST"))
                : TimeZone.getTimeZone(d.pick("Europe/Paris", "UTC", "GMT", "GMT+5:30", "Etc/GMT-3"));
    }

    private static Calendar calendar(Draw d) {
        Calendar calendar = new GregorianCalendar(timeZone(d), Locale.US);
        calendar.setTimeInMillis(millis(d));
        calendar.set(Calendar.MINUTE, d.between(0, 70));
        return calendar;
    }

    private static Timestamp timestamp(Draw d) {
        Timestamp timestamp = new Timestamp(millis(d));
        timestamp.setNanos(nanos(d));
        return timestamp;
    }

    private static Thread thread(Draw d) throws InterruptedException {
        boolean lingers = d.round < 12 && d.oneIn(2);
        Thread thread = new Thread() {
            @Override
            public void run() {
                while (lingers) {
                    java.util.concurrent.locks.LockSupport.park();
                }
            }

            @Override
            public String toString() {
                return "alive: " + isAlive();
            }
        };
        thread.setDaemon(true);
        if (!d.oneIn(4)) {
            thread.start();
            thread.join(lingers ? 1 : 0);
        }
        return thread;
    }

    /** A process that ends after it has been asked some number of times. */
    private static final class Job extends Process {
        int polls;

        Job(int polls) {
            this.polls = polls;
        }

        @Override
        public int exitValue() {
            if (polls == 0) {
                return 0;
            }
            polls--;
            throw new IllegalThreadStateException();
        }

        @Override
        public int waitFor() {
            throw new UnsupportedOperationException();
        }

        @Override
        public void destroy() {
        }

        @Override
        public InputStream getInputStream() {
            return null;
        }

        @Override
        public InputStream getErrorStream() {
            return null;
        }

        @Override
        public OutputStream getOutputStream() {
            return null;
        }

        @Override
        public String toString() {
            return polls == 0 ? "ended" : "running";
        }
    }
}
