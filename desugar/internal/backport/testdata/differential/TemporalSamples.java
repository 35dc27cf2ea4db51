import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.Year;
import java.time.chrono.Chronology;
import java.time.chrono.Era;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.time.temporal.ValueRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** A user's own temporals, units, fields and eras, which inherit every default method. */
final class TemporalSamples extends IoAndTimeSamples {
    static void register() {
        Samples.type("TemporalAccessor", d -> new Counter(d.pick(3L, 12L, 40L, -1L)));
        Samples.type("Temporal", d -> d.pick(new Counter(3), TimeSamples.date(d), TimeSamples.time(d), TimeSamples.date(d).atStartOfDay(), Year.of(5)));
        Samples.type("TemporalField", d -> d.pick(ChronoField.ERA, ChronoField.ERA, ChronoField.MONTH_OF_YEAR, ChronoField.EPOCH_DAY, ChronoField.YEAR, new Field()));
        Samples.type("TemporalQuery", d -> new Object[] {TemporalQueries.zoneId(), TemporalQueries.chronology(), TemporalQueries.precision(), new Field()}[d.between(0, 3)]);
        Samples.type("Era", d -> new Age(d.between(0, 2)));
        Samples.type("Chronology", d -> Chronology.of(d.pick("ISO", "Minguo", "ThaiBuddhist", "Japanese", "Hijrah-umalqura")));
        Samples.describer("TemporalQuery", query -> query instanceof Field ? "own" : "query");

        Samples.arguments("Temporal\\.with\\(.*", d -> args(new Counter(3), orNull(d, TimeSamples.date(d))));
        Samples.arguments("Temporal\\.(plus|minus)\\(TemporalAmount\\)", d -> args(new Counter(3), orNull(d, Period.ofDays(d.between(-9, 9)))));
        Samples.arguments("Temporal\\.minus\\(long.*", d -> args(new Counter(d.between(-2, 2)), d.pick(Long.MIN_VALUE, 0L, 5L, -5L), orNull(d, unit(d))));
        Samples.arguments("TemporalUnit\\.isSupportedBy.*", d -> args(new Unit(d.pick(7L, 900L, 86400L)),
                orNull(d, d.oneIn(2) ? new Counter(d.pick(0L, Long.MAX_VALUE)) : d.<Temporal>of("Temporal"))));
        Samples.arguments("TemporalField\\.getDisplayName.*", d -> args(new Field(), orNull(d, Locale.US)));
        Samples.arguments("TemporalField\\.resolve.*", d -> args(new Field(), orNull(d, new HashMap<>()), new Counter(1), orNull(d, ResolverStyle.SMART)));
        Samples.arguments("Era\\.adjustInto.*", d -> args(new Age(d.between(0, 1)), orNull(d, TimeSamples.date(d))));
        Samples.arguments("Era\\.getDisplayName.*", d -> args(new Age(d.between(0, 2)), orNull(d, TextStyle.SHORT), orNull(d, Locale.US)));
        Samples.arguments("TemporalAdjusters\\.ofDateAdjuster.*", d -> args(orNull(d, new Field())));
        Samples.result("TemporalAdjusters\\.ofDateAdjuster.*", made -> probes(() -> LocalDateTime.of(2000, 2, 28, 1, 2).with((TemporalAdjuster) made),
                () -> briefly(() -> LocalTime.NOON.with((TemporalAdjuster) made))));
        Samples.result("Chronology\\.isIsoBased.*", String::valueOf);
        Samples.arguments("Chronology\\.epochSecond.*", d -> {
            List<Object> arguments = new ArrayList<>();
            Chronology chronology = Chronology.of(d.pick("ISO", "ISO", "Minguo"));
            arguments.add(chronology);
            if (d.label.contains("Era")) {
                arguments.add(orNull(d, chronology.eraOf(d.between(0, 1))));
            }
            Collections.addAll(arguments, d.between(-500, 2500), d.between(1, 13), d.oneIn(3) ? d.between(29, 32) : d.between(1, 28),
                    d.between(0, 24), d.between(0, 61), d.between(0, 61), orNull(d, TimeSamples.offset(d)));
            return arguments.toArray();
        });
    }

    static TemporalUnit unit(Draw d) {
        return d.oneIn(5) ? new Unit(d.pick(7L, 900L)) : ChronoUnit.values()[d.between(0, 9)];
    }

    private static final class Counter implements Temporal {
        final long count;

        Counter(long count) {
            this.count = count;
        }

        @Override
        public boolean isSupported(TemporalField field) {
            return field != ChronoField.YEAR;
        }

        @Override
        public long getLong(TemporalField field) {
            return count;
        }

        @Override
        public boolean isSupported(TemporalUnit unit) {
            return !unit.isTimeBased();
        }

        @Override
        public Temporal with(TemporalField field, long value) {
            return new Counter(value);
        }

        @Override
        public Temporal plus(long amount, TemporalUnit unit) {
            if (!isSupported(unit)) {
                throw new UnsupportedTemporalTypeException("too fine");
            }
            if (amount > 0 && count + amount < count) {
                throw new DateTimeException("too far");
            }
            return new Counter(count + amount);
        }

        @Override
        public long until(Temporal end, TemporalUnit unit) {
            return 0;
        }

        @Override
        public String toString() {
            return "Counter " + count;
        }
    }

    private static final class Unit implements TemporalUnit {
        final long seconds;

        Unit(long seconds) {
            this.seconds = seconds;
        }

        @Override
        public Duration getDuration() {
            return Duration.ofSeconds(seconds);
        }

        @Override
        public boolean isDurationEstimated() {
            return false;
        }

        @Override
        public boolean isDateBased() {
            return seconds == 86400;
        }

        @Override
        public boolean isTimeBased() {
            return seconds == 900;
        }

        @Override
        @SuppressWarnings("unchecked")
        public <R extends Temporal> R addTo(R temporal, long amount) {
            return (R) temporal.plus(amount * seconds, ChronoUnit.SECONDS);
        }

        @Override
        public long between(Temporal start, Temporal end) {
            return 0;
        }

        @Override
        public String toString() {
            return seconds + " seconds";
        }
    }

    /** Serves as a query and as a date's adjuster too. */
    private static final class Field implements TemporalField, TemporalQuery<String>, UnaryOperator<LocalDate> {
        @Override
        public TemporalUnit getBaseUnit() {
            return ChronoUnit.DAYS;
        }

        @Override
        public TemporalUnit getRangeUnit() {
            return ChronoUnit.MONTHS;
        }

        @Override
        public ValueRange range() {
            return ValueRange.of(0, 99);
        }

        @Override
        public boolean isDateBased() {
            return true;
        }

        @Override
        public boolean isTimeBased() {
            return false;
        }

        @Override
        public boolean isSupportedBy(TemporalAccessor temporal) {
            return true;
        }

        @Override
        public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
            return ValueRange.of(0, 20);
        }

        @Override
        public long getFrom(TemporalAccessor temporal) {
            return 17;
        }

        @Override
        public <R extends Temporal> R adjustInto(R temporal, long value) {
            return temporal;
        }

        @Override
        public String queryFrom(TemporalAccessor temporal) {
            return "asked " + temporal;
        }

        @Override
        public LocalDate apply(LocalDate date) {
            return date.plusDays(2);
        }

        @Override
        public String toString() {
            return "Field";
        }
    }

    private static final class Age implements Era {
        final int value;

        Age(int value) {
            this.value = value;
        }

        @Override
        public int getValue() {
            return value;
        }

        @Override
        public String toString() {
            return "Age " + value;
        }
    }
}
