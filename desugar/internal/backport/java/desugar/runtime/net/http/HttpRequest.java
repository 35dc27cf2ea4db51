package desugar.runtime.net.http;

import desugar.backport.ConcatenatedBody;
import desugar.backport.Replaces;
import desugar.backport.RequestCopies;
import desugar.runtime.util.concurrent.Flow;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

@Replaces(java.net.http.HttpRequest.class)
public abstract class HttpRequest {
    protected HttpRequest() {}

    public static Builder newBuilder() {
        return new RequestBuilder();
    }

    public static Builder newBuilder(URI uri) {
        return newBuilder().uri(uri);
    }

    public static Builder newBuilder(HttpRequest request, BiPredicate<String, String> filter) {
        return (Builder) RequestCopies.builderLike((java.net.http.HttpRequest) (Object) request, filter);
    }

    public abstract Optional<BodyPublisher> bodyPublisher();

    public abstract String method();

    public abstract Optional<Duration> timeout();

    public abstract boolean expectContinue();

    public abstract URI uri();

    public abstract Optional<HttpClient.Version> version();

    public abstract HttpHeaders headers();

    @Override
    public final boolean equals(Object other) {
        if (!(other instanceof HttpRequest)) {
            return false;
        }
        HttpRequest that = (HttpRequest) other;
        return that.method().equals(method()) && that.uri().equals(uri()) && that.headers().equals(headers());
    }

    @Override
    public final int hashCode() {
        return method().hashCode() + uri().hashCode() + headers().hashCode();
    }

    public interface Builder {
        Builder uri(URI uri);

        Builder expectContinue(boolean enable);

        Builder version(HttpClient.Version version);

        Builder header(String name, String value);

        Builder headers(String... headers);

        Builder timeout(Duration duration);

        Builder setHeader(String name, String value);

        Builder GET();

        Builder POST(BodyPublisher bodyPublisher);

        Builder PUT(BodyPublisher bodyPublisher);

        Builder DELETE();

        default Builder HEAD() {
            return method("HEAD", BodyPublishers.noBody());
        }

        Builder method(String method, BodyPublisher bodyPublisher);

        HttpRequest build();

        Builder copy();
    }

    public interface BodyPublisher extends Flow.Publisher<ByteBuffer> {
        long contentLength();
    }

    public static class BodyPublishers {
        private BodyPublishers() {}

        public static BodyPublisher fromPublisher(Flow.Publisher<? extends ByteBuffer> publisher) {
            return new RequestBody(Objects.requireNonNull(publisher), -1);
        }

        public static BodyPublisher fromPublisher(Flow.Publisher<? extends ByteBuffer> publisher, long contentLength) {
            if (contentLength <= 0) {
                throw new IllegalArgumentException("non-positive contentLength: " + contentLength);
            }
            return new RequestBody(Objects.requireNonNull(publisher), contentLength);
        }

        public static BodyPublisher ofString(String body) {
            return ofString(body, StandardCharsets.UTF_8);
        }

        public static BodyPublisher ofString(String body, Charset charset) {
            return ofByteArray(body.getBytes(charset));
        }

        public static BodyPublisher ofInputStream(Supplier<? extends InputStream> streamSupplier) {
            return RequestBody.ofStream(streamSupplier::get, -1);
        }

        public static BodyPublisher ofByteArray(byte[] bytes) {
            return ofByteArray(bytes, 0, bytes.length);
        }

        public static BodyPublisher ofByteArray(byte[] bytes, int offset, int length) {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            return RequestBody.ofRange(bytes, offset, length);
        }

        public static BodyPublisher ofFile(Path path) throws FileNotFoundException {
            if (!Files.exists(path)) {
                throw new FileNotFoundException(path + " not found");
            }
            long size;
            try {
                size = Files.size(path);
            } catch (IOException unknown) {
                size = -1;
            }
            return RequestBody.ofStream(() -> open(path), size);
        }

        private static InputStream open(Path path) throws IOException {
            return path.getFileSystem() == FileSystems.getDefault() ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
        }

        public static BodyPublisher ofByteArrays(Iterable<byte[]> arrays) {
            return RequestBody.ofArrays(Objects.requireNonNull(arrays), -1);
        }

        public static BodyPublisher noBody() {
            return RequestBody.ofArrays(Collections.emptyList(), 0);
        }

        public static BodyPublisher concat(BodyPublisher... publishers) {
            return (BodyPublisher) ConcatenatedBody.of((java.net.http.HttpRequest.BodyPublisher[]) (Object) publishers);
        }
    }
}
