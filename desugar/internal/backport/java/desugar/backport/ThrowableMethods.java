package desugar.backport;

import java.util.Objects;

/** A JVM before Java 7 has nowhere to keep a suppressed exception. */
@Backports(Throwable.class)
final class ThrowableMethods {
    public static void addSuppressed(Throwable self, Throwable exception) {
        if (exception == self) {
            throw new IllegalArgumentException("Self-suppression not permitted", exception);
        }
        Objects.requireNonNull(exception, "Cannot suppress a null exception.");
    }

    public static Throwable[] getSuppressed(Throwable self) {
        return new Throwable[0];
    }
}

@Backports(IndexOutOfBoundsException.class)
final class IndexOutOfBoundsExceptionMethods {
    public static String construct(int index) {
        return "Index out of range: " + index;
    }

    public static String construct(long index) {
        return "Index out of range: " + index;
    }
}
