package desugar.runtime.io;

import desugar.backport.Replaces;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Objects;

@Replaces(value = java.io.UncheckedIOException.class, downTo = 5)
public class UncheckedIOException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UncheckedIOException(String message, IOException cause) {
        super(message, Objects.requireNonNull(cause));
    }

    public UncheckedIOException(IOException cause) {
        super(Objects.requireNonNull(cause));
    }

    /** Handlers call this. It returns anything but the JDK's own exception as it is. */
    public static Throwable adopt(Throwable caught) {
        Class<?> type = caught.getClass();
        while (type != null && !type.getName().equals("java.io.UncheckedIOException")) {
            type = type.getSuperclass();
        }
        if (type == null) {
            return caught;
        }
        UncheckedIOException copy = new UncheckedIOException(caught.getMessage(), (IOException) caught.getCause());
        copy.setStackTrace(caught.getStackTrace());
        for (Throwable suppressed : caught.getSuppressed()) {
            copy.addSuppressed(suppressed);
        }
        return copy;
    }

    @Override
    public IOException getCause() {
        return (IOException) super.getCause();
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        if (!(super.getCause() instanceof IOException)) {
            throw new InvalidObjectException("Cause must be an IOException");
        }
    }
}
