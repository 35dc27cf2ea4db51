package desugar.backport;

import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoLocalDateTime;
import java.time.chrono.ChronoZonedDateTime;
import java.time.chrono.Era;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.time.temporal.ValueRange;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

// ThreeTen leaves these default methods of Java 8 abstract. A user's class inherits them from here.

@Backports(TemporalAccessor.class)
final class TemporalAccessorDefaults {
    public static ValueRange range(TemporalAccessor self, TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.rangeRefinedBy(self);
        }
        if (!self.isSupported(field)) {
            throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        }
        return field.range();
    }

    public static int get(TemporalAccessor self, TemporalField field) {
        ValueRange range = self.range(field);
        if (!range.isIntValue()) {
            throw new UnsupportedTemporalTypeException("Invalid field " + field + " for get() method, use getLong() instead");
        }
        long value = self.getLong(field);
        if (!range.isValidValue(value)) {
            throw new DateTimeException("Invalid value for " + field + " (valid values " + range + "): " + value);
        }
        return (int) value;
    }

    public static <R> R query(TemporalAccessor self, TemporalQuery<R> query) {
        // These three ask the accessor in turn.
        boolean asksBack = query == TemporalQueries.zoneId() || query == TemporalQueries.chronology() || query == TemporalQueries.precision();
        return asksBack ? null : query.queryFrom(self);
    }
}

@Backports(Temporal.class)
final class TemporalDefaults {
    public static Temporal with(Temporal self, TemporalAdjuster adjuster) {
        return adjuster.adjustInto(self);
    }

    public static Temporal plus(Temporal self, TemporalAmount amount) {
        return amount.addTo(self);
    }

    public static Temporal minus(Temporal self, TemporalAmount amount) {
        return amount.subtractFrom(self);
    }

    public static Temporal minus(Temporal self, long amount, TemporalUnit unit) {
        if (amount == Long.MIN_VALUE) { // it has no negative
            return self.plus(Long.MAX_VALUE, unit).plus(1, unit);
        }
        return self.plus(-amount, unit);
    }
}

@Backports(TemporalUnit.class)
final class TemporalUnitDefaults {
    public static boolean isSupportedBy(TemporalUnit self, Temporal temporal) {
        if (temporal instanceof ChronoLocalDateTime || temporal instanceof ChronoZonedDateTime) {
            return true;
        }
        if (temporal instanceof ChronoLocalDate || temporal instanceof LocalTime) {
            return temporal instanceof LocalTime ? self.isTimeBased() : self.isDateBased();
        }
        for (int step = 1; step >= -1; step -= 2) {
            try {
                temporal.plus(step, self);
                return true;
            } catch (UnsupportedTemporalTypeException e) {
                break;
            } catch (RuntimeException atTheEndOfItsRange) {
                continue;
            }
        }
        return false;
    }
}

@Backports(TemporalField.class)
final class TemporalFieldDefaults {
    public static String getDisplayName(TemporalField self, Locale locale) {
        Objects.requireNonNull(locale, "locale");
        return self.toString();
    }

    public static TemporalAccessor resolve(TemporalField self, Map<TemporalField, Long> values, TemporalAccessor partial, ResolverStyle style) {
        return null;
    }
}

@Backports(Era.class)
final class EraDefaults {
    public static boolean isSupported(Era self, TemporalField field) {
        return field == ChronoField.ERA || field != null && !(field instanceof ChronoField) && field.isSupportedBy(self);
    }

    public static ValueRange range(Era self, TemporalField field) {
        return TemporalAccessorDefaults.range(self, field);
    }

    public static int get(Era self, TemporalField field) {
        return field == ChronoField.ERA ? self.getValue() : TemporalAccessorDefaults.get(self, field);
    }

    public static long getLong(Era self, TemporalField field) {
        if (field != ChronoField.ERA && field instanceof ChronoField) {
            throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        }
        return field == ChronoField.ERA ? self.getValue() : field.getFrom(self);
    }

    @SuppressWarnings("unchecked")
    public static <R> R query(Era self, TemporalQuery<R> query) {
        return query == TemporalQueries.precision() ? (R) ChronoUnit.ERAS : TemporalAccessorDefaults.query(self, query);
    }

    public static Temporal adjustInto(Era self, Temporal temporal) {
        return temporal.with(ChronoField.ERA, self.getValue());
    }

    public static String getDisplayName(Era self, TextStyle style, Locale locale) {
        return new DateTimeFormatterBuilder().appendText(ChronoField.ERA, style).toFormatter(locale).format(self);
    }
}
