package desugar.backport;

import java.io.IOException;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** Gives the client of Java 11 to 20 a shutdown, by keeping track of what is sent through it. */
final class ClosingClient extends HttpClient implements AutoCloseable {
    /** Naming it brings it into this package, so that other modules can reach the overrides below. */
    private static final Object GATE = Gate.INSTANCE;

    private final HttpClient client;
    private final HttpOperations operations = new HttpOperations();

    /** A WebSocket tells nobody that it was aborted, so the closed ones are looked for whenever one opens. */
    private final Map<WebSocket, CompletableFuture<Void>> webSockets = new ConcurrentHashMap<>();

    private ClosingClient(HttpClient client) {
        this.client = client;
    }

    static HttpClient of(HttpClient client) {
        return client != null && Jvm.release() < 21 && client.getClass().getName().startsWith("jdk.internal.") ? new ClosingClient(client) : client;
    }

    @Override
    public <T> HttpResponse<T> send(HttpRequest request, BodyHandler<T> handler) throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        CompletableFuture<HttpResponse<T>> outcome = sendAsync(request, handler);
        return HttpOperations.await(outcome, () -> outcome.cancel(true));
    }

    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, BodyHandler<T> handler) {
        return sendAsync(request, handler, null);
    }

    @Override
    public <T> CompletableFuture<HttpResponse<T>> sendAsync(HttpRequest request, BodyHandler<T> handler, HttpResponse.PushPromiseHandler<T> pushes) {
        Objects.requireNonNull(request);
        TrackedBody<T> body = new TrackedBody<>(Objects.requireNonNull(handler));
        return track(() -> client.sendAsync(request, body, pushes), body::abort, body.ended);
    }

    /** {@code work} is what may go on after the outcome is known. */
    private <T> CompletableFuture<T> track(Supplier<CompletableFuture<T>> start, Consumer<Throwable> abortWork, CompletableFuture<Void> work) {
        CompletableFuture<Void> started = new CompletableFuture<>();
        if (!operations.begin(cause -> {}, started, started)) { // continueWith learns of an abort that comes meanwhile.
            return CompletableFuture.failedFuture(new IOException("closed"));
        }
        try {
            CompletableFuture<T> sent = start.get();
            CompletableFuture<T> outcome = sent.thenApply(value -> value);
            outcome.whenComplete((value, failure) -> {
                if (failure != null) {
                    abortWork.accept(failure instanceof CompletionException ? failure.getCause() : failure);
                }
            });
            operations.continueWith(cause -> {
                outcome.completeExceptionally(cause);
                abortWork.accept(cause);
                sent.cancel(true);
            }, () -> work.isDone() && outcome.isDone(), CompletableFuture.allOf(work, outcome));
            return outcome;
        } finally {
            started.complete(null);
        }
    }

    @Override
    public WebSocket.Builder newWebSocketBuilder() {
        WebSocket.Builder builder = client.newWebSocketBuilder();
        return new WebSocket.Builder() {
            @Override
            public WebSocket.Builder header(String name, String value) {
                builder.header(name, value);
                return this;
            }

            @Override
            public WebSocket.Builder connectTimeout(Duration timeout) {
                builder.connectTimeout(timeout);
                return this;
            }

            @Override
            public WebSocket.Builder subprotocols(String mostPreferred, String... lesserPreferred) {
                builder.subprotocols(mostPreferred, lesserPreferred);
                return this;
            }

            @Override
            public CompletableFuture<WebSocket> buildAsync(URI uri, WebSocket.Listener listener) {
                return track(() -> builder.buildAsync(uri, listener).thenApply(opened -> keep(opened, listener)), cause -> {}, CompletableFuture.completedFuture(null));
            }
        };
    }

    private WebSocket keep(WebSocket opened, WebSocket.Listener listener) {
        webSockets.entrySet().removeIf(entry -> isClosed(entry.getKey()) && entry.getValue().complete(null));
        CompletableFuture<Void> forgotten = new CompletableFuture<>();
        webSockets.put(opened, forgotten);
        operations.continueWith(cause -> {
            boolean isNews = !opened.isInputClosed();
            opened.abort();
            if (isNews) {
                CompletableFuture.runAsync(() -> listener.onError(opened, cause));
            }
        }, () -> isClosed(opened), forgotten);
        return opened;
    }

    private static boolean isClosed(WebSocket webSocket) {
        return webSocket.isInputClosed() && webSocket.isOutputClosed();
    }

    @Override
    public void shutdown() {
        operations.shutdown();
    }

    @Override
    public void shutdownNow() {
        operations.shutdown();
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

    @Override
    public void close() {
        HttpClientMethods.close(this);
    }

    @Override
    public Optional<CookieHandler> cookieHandler() {
        return client.cookieHandler();
    }

    @Override
    public Optional<Duration> connectTimeout() {
        return client.connectTimeout();
    }

    @Override
    public Redirect followRedirects() {
        return client.followRedirects();
    }

    @Override
    public Optional<ProxySelector> proxy() {
        return client.proxy();
    }

    @Override
    public SSLContext sslContext() {
        return client.sslContext();
    }

    @Override
    public SSLParameters sslParameters() {
        return client.sslParameters();
    }

    @Override
    public Optional<Authenticator> authenticator() {
        return client.authenticator();
    }

    @Override
    public Version version() {
        return client.version();
    }

    @Override
    public Optional<Executor> executor() {
        return client.executor();
    }

    /** Stands between the client and a body's subscriber, to see the body end or to end it. Its lock keeps the signals apart. */
    private static final class TrackedBody<T> implements BodyHandler<T>, BodySubscriber<T>, Flow.Subscription {
        final CompletableFuture<Void> ended = new CompletableFuture<>();
        private final BodyHandler<T> handler;
        private volatile BodySubscriber<T> subscriber;
        private volatile Flow.Subscription subscription;
        private volatile Throwable abortCause;
        private boolean isSignalled;

        TrackedBody(BodyHandler<T> handler) {
            this.handler = handler;
        }

        void abort(Throwable cause) {
            abortCause = cause;
            if (subscription == null) {
                ended.complete(null);
            } else if (!ended.isDone()) {
                CompletableFuture.runAsync(this::endAborted); // The subscriber may be busy.
            }
        }

        private void endAborted() {
            try {
                onError(abortCause);
            } finally {
                cancel();
            }
        }

        @Override
        public BodySubscriber<T> apply(HttpResponse.ResponseInfo info) {
            subscriber = Objects.requireNonNull(handler.apply(info));
            return this;
        }

        @Override
        public CompletionStage<T> getBody() {
            return subscriber.getBody();
        }

        @Override
        public synchronized void onSubscribe(Flow.Subscription offered) {
            subscription = offered;
            subscriber.onSubscribe(this);
            if (abortCause != null) {
                endAborted();
            }
        }

        @Override
        public synchronized void onNext(List<ByteBuffer> buffers) {
            if (!isSignalled) {
                subscriber.onNext(buffers);
            }
        }

        @Override
        public void onError(Throwable failure) {
            signalLast(() -> subscriber.onError(failure));
        }

        @Override
        public void onComplete() {
            signalLast(subscriber::onComplete);
        }

        /** The signal may run a user's actions, and one of those may wait for the client to terminate. */
        private void signalLast(Runnable signal) {
            synchronized (this) {
                if (isSignalled) {
                    return;
                }
                isSignalled = true;
            }
            ended.complete(null);
            signal.run();
        }

        @Override
        public void request(long count) {
            subscription.request(count);
        }

        @Override
        public void cancel() {
            subscription.cancel();
            ended.complete(null);
        }
    }
}
