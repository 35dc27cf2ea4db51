package desugar.backport;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;

@Backports
final class OpenStreams {
    static void require(boolean isOpen) throws IOException {
        if (!isOpen) {
            throw new IOException("Stream closed");
        }
    }

    static Runnable closerOf(Closeable resource) {
        return () -> {
            try {
                resource.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
