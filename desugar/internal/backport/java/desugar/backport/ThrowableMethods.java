package desugar.backport;

import java.util.Objects;

/** A JVM before Java 7 has nowhere to keep a suppressed exception. */
@Backports(Throwable.class)
final class ThrowableMethods {
    public static void addSuppressed(Throwable self, Throwable exception) {
        if (exception == self) {
            throw new IllegalArgumentException("Self-suppression not permitted", exception);
        }
        Objects.requireNonNull(exception);
    }

    public static Throwable[] getSuppressed(Throwable self) {
        return new Throwable[0];
    }
}
