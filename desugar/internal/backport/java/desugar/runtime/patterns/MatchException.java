package desugar.runtime.patterns;

import desugar.backport.Replaces;

/** Stored exceptions have this class's default serialVersionUID, so it can gain no member. */
@Replaces(value = java.lang.MatchException.class, downTo = 5)
@SuppressWarnings("serial")
public final class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
