package desugar.runtime.net.http;

import desugar.backport.HttpOperations;
import desugar.runtime.net.http.HttpResponse.BodyHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.InetAddress;
import java.net.ProxySelector;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;

/** A client that speaks HTTP/1.1 over the JDK's sockets. */
final class SocketClient extends HttpClient {
    final ConnectionPool pool = new ConnectionPool();

    private final HttpOperations operations = new HttpOperations();
    private final Settings settings;
    private final ProxySelector proxySelector;
    private final Map<String, String> acceptedCredentials = new ConcurrentHashMap<>();

    private SocketClient(Settings settings) {
        this.settings = settings;
        this.proxySelector = settings.proxy != null ? settings.proxy : ProxySelector.getDefault();
    }

    static Builder builder() {
        return new Settings();
    }

    @Override
    public <T> HttpResponse<T> send(HttpRequest request, BodyHandler<T> handler) throws IOException, InterruptedException {
        Exchange<T> exchange = new Exchange<>(this, RequestBuilder.checked(request), Objects.requireNonNull(handler), null);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        start(exchange, exchange.result);
        return HttpOperations.await(exchange.result, () -> exchange.abort(new IOException("Request cancelled")));
    }

    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, BodyHandler<T> handler) {
        Exchange<T> exchange = new Exchange<>(this, RequestBuilder.checked(request), Objects.requireNonNull(handler), null);
        CompletableFuture<HttpResponse<T>> future = new CancellingFuture<>(() -> exchange.abort(new CancellationException("Request cancelled")));
        start(exchange, future);
        exchange.result.whenCompleteAsync((response, failure) -> CancellingFuture.settle(future, response, failure), Workers.POOL);
        return future;
    }

    /** HTTP/1.1 has no pushes. */
    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, BodyHandler<T> handler, HttpResponse.PushPromiseHandler<T> pushes) {
        return sendAsync(request, handler);
    }

    /** The client does not terminate before the exchange has ended and its outcome is known. */
    void start(Exchange<?> exchange, CompletableFuture<?> outcome) {
        if (!operations.begin(exchange::abort, exchange.finished, outcome)) {
            exchange.abort(new IOException("closed"));
            return;
        }
        try {
            Workers.POOL.execute(exchange);
        } catch (OutOfMemoryError noThread) {
            exchange.finished.complete(null);
            outcome.completeExceptionally(noThread);
        }
    }

    void keepOpen(Consumer<Throwable> abort, CompletableFuture<?> disconnected) {
        operations.continueWith(abort, disconnected::isDone, disconnected);
    }

    @Override
    public WebSocket.Builder newWebSocketBuilder() {
        return new WebSocketHandshake(this);
    }

    @Override
    public void shutdown() {
        operations.shutdown();
        pool.close();
    }

    @Override
    public void shutdownNow() {
        shutdown();
        operations.abortAll();
    }

    @Override
    public boolean awaitTermination(Duration duration) throws InterruptedException {
        return operations.awaitTermination(duration);
    }

    @Override
    public boolean isTerminated() {
        return operations.isTerminated();
    }

    Authentication authentication(boolean isProxy) {
        return new Authentication(settings.authenticator, acceptedCredentials, isProxy);
    }

    SSLEngine engineFor(Route route) {
        return TlsChannel.engineFor(route, sslContext(), sslParameters());
    }

    ProxySelector proxySelector() {
        return proxySelector;
    }

    InetAddress localAddress() {
        return settings.localAddress;
    }

    @Override
    public Optional<CookieHandler> cookieHandler() {
        return Optional.ofNullable(settings.cookieHandler);
    }

    @Override
    public Optional<Duration> connectTimeout() {
        return Optional.ofNullable(settings.connectTimeout);
    }

    @Override
    public Redirect followRedirects() {
        return settings.redirect;
    }

    @Override
    public Optional<ProxySelector> proxy() {
        return Optional.ofNullable(settings.proxy);
    }

    @Override
    public SSLContext sslContext() {
        return settings.sslContext;
    }

    @Override
    public SSLParameters sslParameters() {
        return settings.sslParameters == null ? sslContext().getDefaultSSLParameters() : TlsChannel.copyOf(settings.sslParameters);
    }

    @Override
    public Optional<Authenticator> authenticator() {
        return Optional.ofNullable(settings.authenticator);
    }

    @Override
    public Version version() {
        return settings.version;
    }

    @Override
    public Optional<Executor> executor() {
        return Optional.ofNullable(settings.executor);
    }

    /** The builder. A client keeps a copy. */
    private static final class Settings implements Builder, Cloneable {
        CookieHandler cookieHandler;
        Duration connectTimeout;
        SSLContext sslContext;
        SSLParameters sslParameters;
        Executor executor;
        Redirect redirect = Redirect.NEVER;
        Version version = Version.HTTP_2;
        ProxySelector proxy;
        Authenticator authenticator;
        InetAddress localAddress;

        @Override
        public Builder cookieHandler(CookieHandler cookieHandler) {
            this.cookieHandler = Objects.requireNonNull(cookieHandler);
            return this;
        }

        @Override
        public Builder connectTimeout(Duration duration) {
            this.connectTimeout = Syntax.positive(duration);
            return this;
        }

        @Override
        public Builder sslContext(SSLContext sslContext) {
            this.sslContext = Objects.requireNonNull(sslContext);
            return this;
        }

        @Override
        public Builder sslParameters(SSLParameters sslParameters) {
            this.sslParameters = TlsChannel.copyOf(sslParameters);
            return this;
        }

        @Override
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor);
            return this;
        }

        @Override
        public Builder followRedirects(Redirect policy) {
            this.redirect = Objects.requireNonNull(policy);
            return this;
        }

        @Override
        public Builder version(Version version) {
            this.version = Objects.requireNonNull(version);
            return this;
        }

        /** A priority applies only to HTTP/2. */
        @Override
        public Builder priority(int priority) {
            if (priority < 1 || priority > 256) {
                throw new IllegalArgumentException("priority must be between 1 and 256");
            }
            return this;
        }

        @Override
        public Builder proxy(ProxySelector proxy) {
            this.proxy = Objects.requireNonNull(proxy);
            return this;
        }

        @Override
        public Builder authenticator(Authenticator authenticator) {
            this.authenticator = Objects.requireNonNull(authenticator);
            return this;
        }

        @Override
        public Builder localAddress(InetAddress localAddress) {
            this.localAddress = localAddress;
            return this;
        }

        @Override
        public HttpClient build() {
            try {
                Settings copy = (Settings) clone();
                copy.sslContext = sslContext != null ? sslContext : SSLContext.getDefault();
                return new SocketClient(copy);
            } catch (NoSuchAlgorithmException | CloneNotSupportedException e) {
                throw new UncheckedIOException(new IOException(e));
            }
        }
    }
}
