package desugar.backport;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

@Backports(Duration.class)
final class DurationMethods {
    private static final long NANOS_PER_DAY = 86400000000000L;

    public static boolean isPositive(Duration self) {
        return !self.isNegative() && !self.isZero();
    }

    public static long toSeconds(Duration self) {
        return self.getSeconds();
    }

    public static long toDaysPart(Duration self) {
        return self.toDays();
    }

    public static int toHoursPart(Duration self) {
        return (int) (self.toHours() % 24);
    }

    public static int toMinutesPart(Duration self) {
        return (int) (self.toMinutes() % 60);
    }

    public static int toSecondsPart(Duration self) {
        return (int) (self.getSeconds() % 60);
    }

    public static int toMillisPart(Duration self) {
        return self.getNano() / 1000000;
    }

    public static int toNanosPart(Duration self) {
        return self.getNano();
    }

    public static long dividedBy(Duration self, Duration divisor) {
        Objects.requireNonNull(divisor, "divisor");
        return seconds(self).divideToIntegralValue(seconds(divisor)).longValueExact();
    }

    private static BigDecimal seconds(Duration duration) {
        return BigDecimal.valueOf(duration.getNano(), 9).add(BigDecimal.valueOf(duration.getSeconds()));
    }

    public static Duration truncatedTo(Duration self, TemporalUnit unit) {
        Duration step = unit.getDuration();
        if (step.getSeconds() > 86400) {
            throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        }
        if (NANOS_PER_DAY % step.toNanos() != 0) {
            throw new UnsupportedTemporalTypeException("Unit must divide into a standard day without remainder");
        }
        long withinDay = self.getSeconds() % 86400 * 1000000000 + self.getNano();
        return self.minusNanos(withinDay % step.toNanos());
    }
}

@Backports(TimeUnit.class)
final class TimeUnitMethods {
    public static long convert(TimeUnit self, Duration duration) {
        // Both parts get the same sign, so that each rounds toward zero.
        boolean borrows = duration.isNegative() && duration.getNano() > 0;
        long whole = self.convert(duration.getSeconds() + (borrows ? 1 : 0), TimeUnit.SECONDS);
        long fraction = self.convert(duration.getNano() - (borrows ? 1000000000 : 0), TimeUnit.NANOSECONDS);
        long sum = whole + fraction;
        if (fraction > 0 && sum < whole) {
            return Long.MAX_VALUE;
        }
        return fraction < 0 && sum > whole ? Long.MIN_VALUE : sum;
    }

    public static ChronoUnit toChronoUnit(TimeUnit self) {
        ChronoUnit[] byOrdinal = {
            ChronoUnit.NANOS, ChronoUnit.MICROS, ChronoUnit.MILLIS, ChronoUnit.SECONDS, ChronoUnit.MINUTES, ChronoUnit.HOURS, ChronoUnit.DAYS,
        };
        return byOrdinal[self.ordinal()];
    }

    public static TimeUnit of(ChronoUnit chronoUnit) {
        Objects.requireNonNull(chronoUnit, "chronoUnit");
        for (TimeUnit unit : TimeUnit.values()) {
            if (toChronoUnit(unit) == chronoUnit) {
                return unit;
            }
        }
        throw new IllegalArgumentException("No TimeUnit equivalent for " + chronoUnit);
    }
}
