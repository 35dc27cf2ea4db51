package desugar.backport;

import java.io.Closeable;
import java.io.IOException;

@Backports
final class OpenStreams {
    static void require(boolean isOpen) throws IOException {
        if (!isOpen) {
            throw new IOException("Stream closed");
        }
    }

    /** Returns an UncheckedIOException, or the nearest thing to it before Java 8. */
    static RuntimeException unchecked(IOException cause) {
        try {
            return (RuntimeException) Class.forName("java.io.UncheckedIOException").getConstructor(IOException.class).newInstance(cause);
        } catch (Exception absent) {
            return new RuntimeException(cause);
        }
    }

    static Runnable closerOf(Closeable resource) {
        return () -> {
            try {
                resource.close();
            } catch (IOException e) {
                throw unchecked(e);
            }
        };
    }
}
