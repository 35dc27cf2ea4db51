package desugar.backport;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;

/** A parsed text whose instant follows from its offset. Java 8 takes the instant from the zone if there are both. */
final class OffsetFirst implements TemporalAccessor {
    private final TemporalAccessor parsed;
    private final long instant;

    private OffsetFirst(TemporalAccessor parsed, long instant) {
        this.parsed = parsed;
        this.instant = instant;
    }

    /** A result that is right stays as it is. */
    static TemporalAccessor of(TemporalAccessor parsed) {
        if (!parsed.isSupported(ChronoField.OFFSET_SECONDS) || !parsed.isSupported(ChronoField.INSTANT_SECONDS)
                || !parsed.isSupported(ChronoField.EPOCH_DAY) || !parsed.isSupported(ChronoField.SECOND_OF_DAY)) {
            return parsed;
        }
        long instant = parsed.getLong(ChronoField.EPOCH_DAY) * 86400 + parsed.getLong(ChronoField.SECOND_OF_DAY) - parsed.getLong(ChronoField.OFFSET_SECONDS);
        return instant == parsed.getLong(ChronoField.INSTANT_SECONDS) ? parsed : new OffsetFirst(parsed, instant);
    }

    static TemporalQuery<?> before(TemporalQuery<?> query) {
        return query == null ? null : new Query(query);
    }

    static TemporalQuery<?>[] beforeEach(TemporalQuery<?>[] queries) {
        TemporalQuery<?>[] all = new TemporalQuery<?>[queries.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = before(queries[i]);
        }
        return all;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return parsed.isSupported(field);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return parsed.range(field);
    }

    @Override
    public int get(TemporalField field) {
        return parsed.get(field);
    }

    @Override
    public long getLong(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS ? instant : parsed.getLong(field);
    }

    /** Only the JDK's own object can answer the queries for its parts. */
    @Override
    public <R> R query(TemporalQuery<R> query) {
        Object[] parts = {
            TemporalQueries.zoneId(), TemporalQueries.zone(), TemporalQueries.offset(), TemporalQueries.chronology(), TemporalQueries.precision(),
            TemporalQueries.localDate(), TemporalQueries.localTime(), DateTimeFormatter.parsedExcessDays(), DateTimeFormatter.parsedLeapSecond(),
        };
        for (Object part : parts) {
            if (query == part) {
                return parsed.query(query);
            }
        }
        return query.queryFrom(this);
    }

    @Override
    public String toString() {
        return parsed.toString();
    }

    private static final class Query implements TemporalQuery<Object> {
        private final TemporalQuery<?> query;

        Query(TemporalQuery<?> query) {
            this.query = query;
        }

        @Override
        public Object queryFrom(TemporalAccessor parsed) {
            return of(parsed).query(query);
        }
    }
}
