package desugar.runtime.lang;

import desugar.backport.Replaces;

@Replaces(java.lang.IllegalCallerException.class)
public class IllegalCallerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public IllegalCallerException() {}

    public IllegalCallerException(String message) {
        super(message);
    }

    public IllegalCallerException(Throwable cause) {
        super(cause);
    }

    public IllegalCallerException(String message, Throwable cause) {
        super(message, cause);
    }
}
