package desugar.backport;

import desugar.runtime.lang.SystemLogger;
import desugar.runtime.lang.SystemLoggers;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.ResourceBundle;

/** A backport lies in its caller's package, so its own lookup tells the caller's module. */
@Backports(System.class)
final class SystemLoggerMethods {
    public static SystemLogger getLogger(String name) {
        return SystemLoggers.get(name, null, MethodHandles.lookup().lookupClass());
    }

    public static SystemLogger getLogger(String name, ResourceBundle bundle) {
        return SystemLoggers.get(name, Objects.requireNonNull(bundle), MethodHandles.lookup().lookupClass());
    }
}
