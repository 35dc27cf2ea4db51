package desugar.backport;

import desugar.backport.Backports.Caller;
import desugar.runtime.util.logging.RecordDetails;
import java.lang.invoke.MethodHandles.Lookup;
import java.time.Instant;
import java.util.ResourceBundle;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** A detail counts only while it agrees with the record's own field, which an older method may have set since. */
@Backports(LogRecord.class)
@SuppressWarnings("deprecation")
final class LogRecordMethods {
    public static Instant getInstant(LogRecord self) {
        Instant exact = RecordDetails.INSTANTS.get(self);
        return exact != null && exact.toEpochMilli() == self.getMillis() ? exact : Instant.ofEpochMilli(self.getMillis());
    }

    public static void setInstant(LogRecord self, Instant instant) {
        self.setMillis(instant.toEpochMilli());
        if (instant.getNano() % 1_000_000 != 0 || RecordDetails.INSTANTS.get(self) != null) {
            RecordDetails.INSTANTS.put(self, instant);
        }
    }

    public static long getLongThreadID(LogRecord self) {
        Long exact = RecordDetails.THREAD_IDS.get(self);
        return exact != null && shortId(exact) == self.getThreadID() ? exact : self.getThreadID();
    }

    public static LogRecord setLongThreadID(LogRecord self, long id) {
        Object override = Original.SET_THREAD_ID.select(self); // An override of setThreadID may call this method.
        if (override == null) {
            self.setThreadID(shortId(id));
        } else {
            Original.SET_THREAD_ID.call(override, self, shortId(id));
        }
        if (id != shortId(id) || RecordDetails.THREAD_IDS.get(self) != null) {
            RecordDetails.THREAD_IDS.put(self, id);
        }
        return self;
    }

    private static int shortId(long id) {
        int hash = Long.hashCode(id);
        return id >= 0 && id <= Integer.MAX_VALUE || hash < 0 ? hash : -1 - hash;
    }
}

@Backports(Logger.class)
final class LoggerMethods {
    public static void logrb(Logger self, Level level, ResourceBundle bundle, String message, Object[] parameters, @Caller Lookup lookup) {
        if (self.isLoggable(level)) {
            StackTraceElement caller = frameOf(lookup.lookupClass());
            self.logrb(level, caller.getClassName(), caller.getMethodName(), bundle, message, parameters);
        }
    }

    public static void logrb(Logger self, Level level, ResourceBundle bundle, String message, Throwable thrown, @Caller Lookup lookup) {
        if (self.isLoggable(level)) {
            StackTraceElement caller = frameOf(lookup.lookupClass());
            self.logrb(level, caller.getClassName(), caller.getMethodName(), bundle, message, thrown);
        }
    }

    /** The logger would take the backport for the source of the record. */
    private static StackTraceElement frameOf(Class<?> caller) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().equals(caller.getName()) && !frame.getMethodName().startsWith("backport$")) {
                return frame;
            }
        }
        return new StackTraceElement(caller.getName(), "logrb", null, -1); // The JVM keeps no stack traces.
    }
}
