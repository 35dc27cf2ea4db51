package desugar.runtime.lang.module;

import desugar.backport.Replaces;

@Replaces(java.lang.module.ResolutionException.class)
public class ResolutionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ResolutionException() {}

    public ResolutionException(String message) {
        super(message);
    }

    public ResolutionException(Throwable cause) {
        super(cause);
    }

    public ResolutionException(String message, Throwable cause) {
        super(message, cause);
    }
}
