package desugar.runtime.lang.invoke;

import desugar.backport.Replaces;

@Replaces(java.lang.invoke.StringConcatException.class)
public class StringConcatException extends Exception {
    private static final long serialVersionUID = 1;

    public StringConcatException(String message) {
        super(message);
    }

    public StringConcatException(String message, Throwable cause) {
        super(message, cause);
    }
}
