package desugar.runtime.lang.module;

import desugar.backport.Replaces;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

@Replaces(java.lang.module.ModuleReader.class)
public interface ModuleReader extends Closeable {
    Optional<URI> find(String name) throws IOException;

    default Optional<InputStream> open(String name) throws IOException {
        Optional<URI> found = find(name);
        return found.isPresent() ? Optional.of(found.get().toURL().openStream()) : Optional.empty();
    }

    default Optional<ByteBuffer> read(String name) throws IOException {
        try (InputStream in = open(name).orElse(null)) {
            return in == null ? Optional.empty() : Optional.of(ByteBuffer.wrap(in.readAllBytes()));
        }
    }

    default void release(ByteBuffer buffer) {
        Objects.requireNonNull(buffer);
    }

    Stream<String> list() throws IOException;

    @Override
    void close() throws IOException;
}
