package desugar.backport;

import java.time.Instant;
import java.util.Date;

@Backports(Date.class)
final class DateMethods {
    /** The subclasses in java.sql are found by name, since the caller's module may not read them. */
    public static Instant toInstant(Date self) throws Exception {
        for (Class<?> type = self.getClass(); type != Date.class; type = type.getSuperclass()) {
            String name = type.getName();
            if (name.equals("java.sql.Timestamp")) {
                return withNanos(self, (Integer) type.getMethod("getNanos").invoke(self));
            }
            if (name.equals("java.sql.Date") || name.equals("java.sql.Time")) {
                throw new UnsupportedOperationException();
            }
        }
        return Instant.ofEpochMilli(self.getTime());
    }

    static Instant withNanos(Date timestamp, int nanos) {
        return Instant.ofEpochSecond((timestamp.getTime() - nanos / 1000000) / 1000, nanos);
    }

    public static Date from(Instant instant) {
        return new Date(millisOf(instant));
    }

    static long millisOf(Instant instant) {
        try {
            return instant.toEpochMilli();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
