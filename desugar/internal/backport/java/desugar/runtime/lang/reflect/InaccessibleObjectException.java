package desugar.runtime.lang.reflect;

import desugar.backport.Replaces;

@Replaces(java.lang.reflect.InaccessibleObjectException.class)
public class InaccessibleObjectException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InaccessibleObjectException() {}

    public InaccessibleObjectException(String message) {
        super(message);
    }
}
