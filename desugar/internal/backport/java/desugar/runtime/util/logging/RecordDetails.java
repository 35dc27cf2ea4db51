package desugar.runtime.util.logging;

import desugar.runtime.lang.WeakIdentityMap;
import java.time.Instant;
import java.util.logging.LogRecord;

/** What an older LogRecord has no room for: the nanoseconds of its time, and a thread's id that is no int. */
public final class RecordDetails {
    public static final WeakIdentityMap<LogRecord, Instant> INSTANTS = new WeakIdentityMap<>();
    public static final WeakIdentityMap<LogRecord, Long> THREAD_IDS = new WeakIdentityMap<>();

    private RecordDetails() {}
}
