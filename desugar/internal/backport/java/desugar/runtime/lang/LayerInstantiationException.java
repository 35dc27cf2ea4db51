package desugar.runtime.lang;

import desugar.backport.Replaces;

@Replaces(java.lang.LayerInstantiationException.class)
public class LayerInstantiationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LayerInstantiationException() {}

    public LayerInstantiationException(String message) {
        super(message);
    }

    public LayerInstantiationException(Throwable cause) {
        super(cause);
    }

    public LayerInstantiationException(String message, Throwable cause) {
        super(message, cause);
    }
}
