package desugar.runtime.lang;

import desugar.backport.Replaces;

@Replaces(value = java.lang.WrongThreadException.class, downTo = 5)
public final class WrongThreadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WrongThreadException() {}

    public WrongThreadException(String message) {
        super(message);
    }

    public WrongThreadException(String message, Throwable cause) {
        super(message, cause);
    }

    public WrongThreadException(Throwable cause) {
        super(cause);
    }
}
