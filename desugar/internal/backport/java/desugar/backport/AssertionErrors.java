package desugar.backport;

import java.util.Arrays;

/** Makes an AssertionError with a cause. The older constructor that a subclass must call turns a null message into "null". */
final class AssertionErrors {
    private AssertionErrors() {
    }

    static AssertionError create(String message, Throwable cause) {
        AssertionError error = message == null ? new AssertionError() : new AssertionError(message);
        error.initCause(cause);
        StackTraceElement[] frames = error.getStackTrace();
        if (frames.length > 0) { // The trace is to start in the caller.
            error.setStackTrace(Arrays.asList(frames).subList(1, frames.length).toArray(new StackTraceElement[0]));
        }
        return error;
    }
}
