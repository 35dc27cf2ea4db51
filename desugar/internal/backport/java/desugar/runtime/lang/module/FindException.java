package desugar.runtime.lang.module;

import desugar.backport.Replaces;

@Replaces(java.lang.module.FindException.class)
public class FindException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public FindException() {}

    public FindException(String message) {
        super(message);
    }

    public FindException(Throwable cause) {
        super(cause);
    }

    public FindException(String message, Throwable cause) {
        super(message, cause);
    }
}
