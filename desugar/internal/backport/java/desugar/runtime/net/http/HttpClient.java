package desugar.runtime.net.http;

import desugar.backport.HttpClientMethods;
import desugar.backport.Replaces;
import java.io.IOException;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.InetAddress;
import java.net.ProxySelector;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** The API only. {@link SocketClient} is the implementation. */
@Replaces(java.net.http.HttpClient.class)
public abstract class HttpClient implements AutoCloseable {
    protected HttpClient() {}

    public static HttpClient newHttpClient() {
        return newBuilder().build();
    }

    public static Builder newBuilder() {
        return SocketClient.builder();
    }

    public abstract Optional<CookieHandler> cookieHandler();

    public abstract Optional<Duration> connectTimeout();

    public abstract Redirect followRedirects();

    public abstract Optional<ProxySelector> proxy();

    public abstract SSLContext sslContext();

    public abstract SSLParameters sslParameters();

    public abstract Optional<Authenticator> authenticator();

    public abstract Version version();

    public abstract Optional<Executor> executor();

    public abstract <T> HttpResponse<T> send(HttpRequest request, HttpResponse.BodyHandler<T> handler) throws IOException, InterruptedException;

    public abstract <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, HttpResponse.BodyHandler<T> handler);

    public abstract <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, HttpResponse.BodyHandler<T> handler,
            HttpResponse.PushPromiseHandler<T> pushPromiseHandler);

    // The Javadoc prescribes what the following methods do in a subclass that does not override them.

    public WebSocket.Builder newWebSocketBuilder() {
        throw new UnsupportedOperationException();
    }

    public void shutdown() {}

    public boolean awaitTermination(Duration duration) throws InterruptedException {
        Objects.requireNonNull(duration);
        return true;
    }

    public boolean isTerminated() {
        return false;
    }

    public void shutdownNow() {
        shutdown();
    }

    @Override
    public void close() {
        HttpClientMethods.close((java.net.http.HttpClient) (Object) this);
    }

    public enum Version { HTTP_1_1, HTTP_2 }

    public enum Redirect { NEVER, ALWAYS, NORMAL }

    public interface Builder {
        ProxySelector NO_PROXY = ProxySelector.of(null);

        Builder cookieHandler(CookieHandler cookieHandler);

        Builder connectTimeout(Duration duration);

        Builder sslContext(SSLContext sslContext);

        Builder sslParameters(SSLParameters sslParameters);

        Builder executor(Executor executor);

        Builder followRedirects(Redirect policy);

        Builder version(Version version);

        Builder priority(int priority);

        Builder proxy(ProxySelector proxySelector);

        Builder authenticator(Authenticator authenticator);

        default Builder localAddress(InetAddress localAddress) {
            throw new UnsupportedOperationException();
        }

        HttpClient build();
    }
}
