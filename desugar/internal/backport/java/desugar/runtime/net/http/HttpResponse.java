package desugar.runtime.net.http;

import desugar.backport.LimitedBody;
import desugar.backport.Replaces;
import desugar.runtime.util.concurrent.Flow;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.SSLSession;

@Replaces(java.net.http.HttpResponse.class)
public interface HttpResponse<T> {
    int statusCode();

    default Optional<String> connectionLabel() {
        return Optional.empty();
    }

    HttpRequest request();

    Optional<HttpResponse<T>> previousResponse();

    HttpHeaders headers();

    T body();

    Optional<SSLSession> sslSession();

    URI uri();

    HttpClient.Version version();

    interface ResponseInfo {
        int statusCode();

        HttpHeaders headers();

        HttpClient.Version version();
    }

    @FunctionalInterface
    interface BodyHandler<T> {
        BodySubscriber<T> apply(ResponseInfo responseInfo);
    }

    interface BodySubscriber<T> extends Flow.Subscriber<List<ByteBuffer>> {
        CompletionStage<T> getBody();
    }

    interface PushPromiseHandler<T> {
        void applyPushPromise(HttpRequest initiatingRequest, HttpRequest pushPromiseRequest,
                Function<BodyHandler<T>, CompletableFuture<HttpResponse<T>>> acceptor);

        static <T> PushPromiseHandler<T> of(Function<HttpRequest, BodyHandler<T>> pushPromiseHandler,
                ConcurrentMap<HttpRequest, CompletableFuture<HttpResponse<T>>> pushPromisesMap) {
            return (initiating, promised, acceptor) -> {
                URI origin = initiating.uri();
                if (origin.getHost().equalsIgnoreCase(promised.uri().getHost()) && Route.portOf(origin) == Route.portOf(promised.uri())) {
                    pushPromisesMap.put(promised, acceptor.apply(pushPromiseHandler.apply(promised)));
                }
            };
        }
    }

    class BodyHandlers {
        private BodyHandlers() {}

        public static BodyHandler<Void> fromSubscriber(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
            return fromSubscriber(subscriber, finished -> null);
        }

        public static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodyHandler<T> fromSubscriber(S subscriber,
                Function<? super S, ? extends T> finisher) {
            Objects.requireNonNull(subscriber);
            Objects.requireNonNull(finisher);
            return info -> BodySubscribers.fromSubscriber(subscriber, finisher);
        }

        public static BodyHandler<Void> fromLineSubscriber(Flow.Subscriber<? super String> subscriber) {
            return fromLineSubscriber(subscriber, finished -> null, null);
        }

        public static <S extends Flow.Subscriber<? super String>, T> BodyHandler<T> fromLineSubscriber(S subscriber,
                Function<? super S, ? extends T> finisher, String lineSeparator) {
            Objects.requireNonNull(subscriber);
            Objects.requireNonNull(finisher);
            if (lineSeparator != null && lineSeparator.isEmpty()) {
                throw new IllegalArgumentException("empty line separator");
            }
            return info -> BodySubscribers.fromLineSubscriber(subscriber, finisher, charsetOf(info), lineSeparator);
        }

        public static BodyHandler<Void> discarding() {
            return replacing(null);
        }

        public static <U> BodyHandler<U> replacing(U value) {
            return info -> BodySubscribers.replacing(value);
        }

        public static BodyHandler<String> ofString() {
            return info -> BodySubscribers.ofString(charsetOf(info));
        }

        public static BodyHandler<String> ofString(Charset charset) {
            Objects.requireNonNull(charset);
            return info -> BodySubscribers.ofString(charset);
        }

        public static BodyHandler<Path> ofFile(Path file) {
            return ofFile(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }

        public static BodyHandler<Path> ofFile(Path file, OpenOption... openOptions) {
            Objects.requireNonNull(file);
            OpenOption[] options = FileSubscriber.checked(openOptions);
            return info -> new FileSubscriber(file, options);
        }

        public static BodyHandler<Path> ofFileDownload(Path directory, OpenOption... openOptions) {
            return FileSubscriber.downloadingTo(directory, openOptions);
        }

        public static BodyHandler<InputStream> ofInputStream() {
            return info -> BodySubscribers.ofInputStream();
        }

        public static BodyHandler<Stream<String>> ofLines() {
            return info -> BodySubscribers.ofLines(charsetOf(info));
        }

        public static BodyHandler<Void> ofByteArrayConsumer(Consumer<Optional<byte[]>> consumer) {
            Objects.requireNonNull(consumer);
            return info -> BodySubscribers.ofByteArrayConsumer(consumer);
        }

        public static BodyHandler<byte[]> ofByteArray() {
            return info -> BodySubscribers.ofByteArray();
        }

        public static BodyHandler<Flow.Publisher<List<ByteBuffer>>> ofPublisher() {
            return info -> BodySubscribers.ofPublisher();
        }

        public static <T> BodyHandler<T> buffering(BodyHandler<T> downstream, int bufferSize) {
            Objects.requireNonNull(downstream);
            if (bufferSize <= 0) {
                throw new IllegalArgumentException("must be greater than 0");
            }
            return info -> BodySubscribers.buffering(downstream.apply(info), bufferSize);
        }

        @SuppressWarnings("unchecked")
        public static <T> BodyHandler<T> limiting(BodyHandler<T> downstream, long capacity) {
            return (BodyHandler<T>) LimitedBody.handler((java.net.http.HttpResponse.BodyHandler<T>) downstream, capacity);
        }

        private static Charset charsetOf(ResponseInfo info) {
            String name = Syntax.parameter(Syntax.split(info.headers().firstValue("Content-Type").orElse(""), ';'), "charset");
            try {
                return name == null ? StandardCharsets.UTF_8 : Charset.forName(Syntax.unquote(name));
            } catch (IllegalArgumentException unknown) {
                return StandardCharsets.UTF_8;
            }
        }
    }

    class BodySubscribers {
        private BodySubscribers() {}

        public static BodySubscriber<Void> fromSubscriber(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
            return fromSubscriber(subscriber, finished -> null);
        }

        public static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodySubscriber<T> fromSubscriber(S subscriber,
                Function<? super S, ? extends T> finisher) {
            return ResponseBody.forwarding(Objects.requireNonNull(subscriber), Objects.requireNonNull(finisher));
        }

        public static BodySubscriber<Void> fromLineSubscriber(Flow.Subscriber<? super String> subscriber) {
            return fromLineSubscriber(subscriber, finished -> null, StandardCharsets.UTF_8, null);
        }

        public static <S extends Flow.Subscriber<? super String>, T> BodySubscriber<T> fromLineSubscriber(S subscriber,
                Function<? super S, ? extends T> finisher, Charset charset, String lineSeparator) {
            Objects.requireNonNull(finisher);
            return RegroupingSubscriber.ofLines(subscriber, () -> finisher.apply(subscriber), charset, lineSeparator);
        }

        public static BodySubscriber<String> ofString(Charset charset) {
            Objects.requireNonNull(charset);
            return ResponseBody.collecting(bytes -> new String(bytes, charset));
        }

        public static BodySubscriber<byte[]> ofByteArray() {
            return ResponseBody.collecting(bytes -> bytes);
        }

        public static BodySubscriber<Path> ofFile(Path file) {
            return ofFile(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }

        public static BodySubscriber<Path> ofFile(Path file, OpenOption... openOptions) {
            return new FileSubscriber(Objects.requireNonNull(file), FileSubscriber.checked(openOptions));
        }

        public static BodySubscriber<Void> ofByteArrayConsumer(Consumer<Optional<byte[]>> consumer) {
            return ResponseBody.consuming(Objects.requireNonNull(consumer));
        }

        public static BodySubscriber<InputStream> ofInputStream() {
            return new StreamSubscriber();
        }

        public static BodySubscriber<Stream<String>> ofLines(Charset charset) {
            return StreamSubscriber.ofLines(Objects.requireNonNull(charset));
        }

        public static BodySubscriber<Flow.Publisher<List<ByteBuffer>>> ofPublisher() {
            return new PublishingSubscriber();
        }

        public static <U> BodySubscriber<U> replacing(U value) {
            return ResponseBody.replacing(value);
        }

        public static BodySubscriber<Void> discarding() {
            return replacing(null);
        }

        public static <T> BodySubscriber<T> buffering(BodySubscriber<T> downstream, int bufferSize) {
            Objects.requireNonNull(downstream);
            if (bufferSize <= 0) {
                throw new IllegalArgumentException("must be greater than 0");
            }
            return RegroupingSubscriber.ofBlocks(downstream, bufferSize);
        }

        public static <T, U> BodySubscriber<U> mapping(BodySubscriber<T> upstream, Function<? super T, ? extends U> mapper) {
            return ResponseBody.mapping(Objects.requireNonNull(upstream), Objects.requireNonNull(mapper));
        }

        @SuppressWarnings("unchecked")
        public static <T> BodySubscriber<T> limiting(BodySubscriber<T> downstream, long capacity) {
            return (BodySubscriber<T>) LimitedBody.subscriber((java.net.http.HttpResponse.BodySubscriber<T>) downstream, capacity);
        }
    }
}
