package desugar.runtime.time;

import desugar.backport.Replaces;
import java.io.Serializable;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;

/** A Clock is a source too, so the passes widen this type to Object in all descriptors. */
@Replaces(java.time.InstantSource.class)
public interface InstantSource {
    static Object system() {
        return OfSystem.INSTANCE;
    }

    static Object tick(Object base, Duration tick) {
        return Clock.tick(Zoned.inUtc(base), tick);
    }

    static Object fixed(Instant instant) {
        return Clock.fixed(instant, ZoneOffset.UTC);
    }

    static Object offset(Object base, Duration offset) {
        return Clock.offset(Zoned.inUtc(base), offset);
    }

    Instant instant();

    default long millis() {
        return instant().toEpochMilli();
    }

    default Clock withZone(ZoneId zone) {
        return new Zoned(this, zone);
    }

    enum OfSystem implements InstantSource {
        INSTANCE;

        @Override
        public Instant instant() {
            return Instant.now();
        }

        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return Clock.system(zone);
        }

        @Override
        public String toString() {
            return "SystemInstantSource";
        }
    }

    @SuppressWarnings("serial")
    final class Zoned extends Clock implements Serializable {
        private static final long serialVersionUID = 1;

        private final InstantSource source;
        private final ZoneId zone;

        Zoned(InstantSource source, ZoneId zone) {
            this.source = source;
            this.zone = Objects.requireNonNull(zone, "zone");
        }

        static Clock inUtc(Object source) {
            Objects.requireNonNull(source, "baseSource");
            return source instanceof Clock ? ((Clock) source).withZone(ZoneOffset.UTC) : ((InstantSource) source).withZone(ZoneOffset.UTC);
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return other.equals(zone) ? this : new Zoned(source, other);
        }

        @Override
        public Instant instant() {
            return source.instant();
        }

        @Override
        public long millis() {
            return source.millis();
        }

        @Override
        public boolean equals(Object o) {
            return o instanceof Zoned && source.equals(((Zoned) o).source) && zone.equals(((Zoned) o).zone);
        }

        @Override
        public int hashCode() {
            return source.hashCode() ^ zone.hashCode();
        }

        @Override
        public String toString() {
            return "SourceClock[" + source + "," + zone + "]";
        }
    }
}
