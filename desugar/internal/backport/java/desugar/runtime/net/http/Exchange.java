package desugar.runtime.net.http;

import desugar.runtime.net.http.HttpResponse.BodyHandler;
import desugar.runtime.net.http.HttpResponse.BodySubscriber;
import desugar.runtime.util.concurrent.Flow;
import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.CookieHandler;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import javax.net.ssl.SSLException;

/**
 * One call of {@code send} or {@code sendAsync}, with all the requests that it takes, run by one worker.
 * Timeouts, cancellation and failures of a user's code all {@link #abort} it, which wakes the worker wherever it waits.
 */
final class Exchange<T> implements Runnable, Flow.Subscription {
    private static final int CONTINUE_WAIT_MILLIS = 5000;

    /** Any thread may complete this, so a user's actions must not depend on it directly. */
    final CompletableFuture<HttpResponse<T>> result = new CompletableFuture<>();

    /** Completes when the worker is done. */
    final CompletableFuture<Void> finished = new CompletableFuture<>();

    private final SocketClient client;
    private final HttpRequest first;
    private final BodyHandler<T> handler;

    /** Takes over the connection after status 101. It is null unless the request asks for an upgrade. */
    private final BiConsumer<HttpResponse<T>, Connection> upgrade;

    // These are guarded by this.
    private Connection connection;
    private Throwable aborted;
    private boolean cancelled;
    private long demand;

    private volatile boolean connected;

    // These say which signals the body's subscriber has had.
    private volatile boolean subscribed;
    private volatile boolean completed;

    /** The request went out whole, so the server is ready for another. */
    private boolean sentAll;

    Exchange(SocketClient client, HttpRequest request, BodyHandler<T> handler, BiConsumer<HttpResponse<T>, Connection> upgrade) {
        this.client = client;
        this.first = request;
        this.handler = handler;
        this.upgrade = upgrade;
    }

    @Override
    public void run() {
        try {
            exchange();
        } catch (Throwable e) {
            abort(e);
        } finally {
            finished.complete(null);
        }
    }

    private void exchange() throws IOException {
        Redirects redirects = new Redirects(client.followRedirects());
        Authentication server = client.authentication(false);
        Authentication proxy = client.authentication(true);
        Response<T> response = null;
        for (HttpRequest request = first, next; ; request = next) {
            ResponseReader reader;
            Future<?> alarm = abortAfter(request.timeout());
            try {
                Route route = new Route(request.uri(), client.proxySelector(), upgrade != null);
                Map<String, String> credentials = new HashMap<>();
                server.authorize(request, route, credentials);
                proxy.authorize(request, route, credentials);
                reader = sendWithRetry(request, route, credentials);
                response = new Response<>(request, reader, response);
                Optional<CookieHandler> cookies = client.cookieHandler();
                if (cookies.isPresent() && connected) {
                    cookies.get().put(request.uri(), reader.headers().map());
                }
                next = proxy.answer(request, route, reader) || server.answer(request, route, reader) ? request : redirects.follow(request, reader);
                if (next != null) {
                    discard(reader);
                    continue;
                }
            } finally {
                disarm(alarm);
            }
            if (reader.statusCode() == 101) {
                upgrade.accept(response, reader.connection);
                detach();
                result.complete(response);
            } else if (!connected) {
                release(false); // The proxy has refused a tunnel, and its body must not pass for the server's.
                result.complete(response);
            } else {
                deliver(response, reader);
            }
            return;
        }
    }

    private Future<?> abortAfter(Optional<Duration> timeout) {
        return timeout.isPresent() ? Workers.after(timeout.get(), this::timeOut) : null;
    }

    private static void disarm(Future<?> alarm) {
        if (alarm != null) {
            alarm.cancel(false);
        }
    }

    private void timeOut() {
        String message = "HTTP connect timed out";
        abort(connected ? new HttpTimeoutException("request timed out") : new HttpConnectTimeoutException(message).initCause(new ConnectException(message)));
    }

    /** A server may close a connection just as a request sets out. Only one that changes nothing is sent again. */
    private ResponseReader sendWithRetry(HttpRequest request, Route route, Map<String, String> credentials) throws IOException {
        try {
            return send(request, route, credentials, client.pool.take(route.key()));
        } catch (NoResponse e) {
            if (!request.method().equals("GET") && !request.method().equals("HEAD") && !NetProperties.isSet("jdk.httpclient.enableAllMethodRetry")) {
                throw e.forUser();
            }
        }
        release(false);
        checkNotAborted();
        try {
            return send(request, route, credentials, null);
        } catch (NoResponse e) {
            throw e.forUser();
        }
    }

    private ResponseReader send(HttpRequest request, Route route, Map<String, String> credentials, Connection idle) throws IOException {
        connected = sentAll = false;
        Connection current = attach(idle != null ? idle : new Connection(route.key()));
        RequestWriter writer = new RequestWriter(this, request, route, credentials);
        ResponseReader refusal = idle != null ? null : connect(current, route, writer);
        if (refusal != null) {
            return refusal;
        }
        connected = true;
        ByteBuffer head = writer.head(client.cookieHandler().orElse(null));
        try {
            current.write(head);
        } catch (IOException e) {
            throw new NoResponse(e);
        }
        ResponseReader early = request.expectContinue() ? awaitContinue(current, request) : null;
        if (early != null) {
            return early;
        }
        try {
            if (writer.hasBody()) {
                writer.writeBody(current);
            }
            sentAll = true;
        } catch (IOException e) {
            checkNotAborted(); // Otherwise the server has hung up, and may have said why.
        }
        ResponseReader reader;
        do {
            reader = readHead(current, request);
        } while (isInterim(reader));
        return reader;
    }

    /** Returns the proxy's response if it wants credentials for a tunnel, and otherwise null. */
    private ResponseReader connect(Connection fresh, Route route, RequestWriter writer) throws IOException {
        Future<?> alarm = abortAfter(client.connectTimeout());
        try {
            fresh.connect(client.localAddress(), route.firstHop());
            if (route.isTunnel) {
                fresh.write(writer.tunnelHead());
                ResponseReader answer = new ResponseReader(fresh, "CONNECT");
                if (answer.statusCode() == 407) {
                    return answer;
                }
                if (answer.statusCode() != 200) {
                    throw new IOException("Tunnel failed, got: " + answer.statusCode());
                }
            }
            if (route.isSecure) {
                fresh.startTls(client.engineFor(route));
            }
            return null;
        } finally {
            disarm(alarm);
        }
    }

    /** Returns the final response if the server does not want the body, and otherwise null. */
    private ResponseReader awaitContinue(Connection current, HttpRequest request) throws IOException {
        while (true) {
            try {
                current.fillWithin(CONTINUE_WAIT_MILLIS);
            } catch (SocketTimeoutException serverIgnoresExpect) {
                return null;
            }
            ResponseReader reader = readHead(current, request);
            if (reader.statusCode() == 100 || !isInterim(reader)) {
                return reader.statusCode() == 100 ? null : reader;
            }
        }
    }

    private static ResponseReader readHead(Connection current, HttpRequest request) throws IOException {
        try {
            if (!current.fill()) {
                throw new EOFException("EOF reached while reading");
            }
        } catch (SSLException e) {
            throw e; // In TLS 1.3, this is how a client learns that its certificate was refused.
        } catch (IOException e) {
            throw new NoResponse(e);
        }
        return new ResponseReader(current, request.method());
    }

    private boolean isInterim(ResponseReader reader) throws ProtocolException {
        if (reader.statusCode() == 101 && upgrade == null) {
            throw new ProtocolException("Unexpected 101 response, when not request an upgrade");
        }
        return reader.statusCode() < 200 && reader.statusCode() != 101;
    }

    private void discard(ResponseReader reader) throws IOException {
        try {
            reader.skipIfShort();
        } catch (IOException e) {
            checkNotAborted(); // The next request does not need this connection.
        }
        release(reader.leavesConnectionUsable());
    }

    private void deliver(Response<T> response, ResponseReader reader) throws IOException {
        CompletableFuture<BodySubscriber<T>> chosen = new CompletableFuture<>();
        callBack(() -> chosen.complete(Objects.requireNonNull(handler.apply(reader))));
        BodySubscriber<T> subscriber = chosen.join();
        Runnable awaitBody = () -> subscriber.getBody().whenComplete((body, failure) -> {
            if (failure == null) {
                result.complete(response.withBody(body));
            } else {
                abort(failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure);
            }
        });
        try {
            if (reader.isEnded()) {
                release(reader.leavesConnectionUsable());
            }
            if (subscriber instanceof ResponseBody) {
                awaitBody.run();
            } else {
                startOn(Workers.POOL, awaitBody); // It may block until this thread has delivered some of the body.
            }
            callBack(() -> {
                subscribed = true;
                subscriber.onSubscribe(this);
            });
            pump(reader, subscriber);
            callBack(() -> {
                completed = true;
                subscriber.onComplete();
            });
        } catch (Throwable e) {
            Throwable cause = stop(e);
            if (isCancelled()) {
                return; // What becomes of the body is up to the subscriber.
            }
            try {
                if (!subscribed) {
                    subscriber.onSubscribe(this);
                }
                if (!completed) {
                    subscriber.onError(cause);
                }
            } finally {
                result.completeExceptionally(cause);
            }
        }
    }

    /** Reads one piece ahead of the demand, since the end of a body and a failure need none. */
    private void pump(ResponseReader reader, BodySubscriber<T> subscriber) throws IOException {
        while (!reader.isEnded()) {
            ByteBuffer piece = reader.next();
            if (reader.isEnded()) {
                release(reader.leavesConnectionUsable());
            }
            if (piece != null) {
                synchronized (this) {
                    await(() -> demand > 0);
                    demand--;
                }
                callBack(() -> subscriber.onNext(Collections.singletonList(piece.asReadOnlyBuffer())));
            }
        }
    }

    @Override
    public void request(long count) {
        if (count <= 0) {
            stop(new IllegalArgumentException("non-positive subscription request: " + count));
            return;
        }
        synchronized (this) {
            demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
            notifyAll();
        }
    }

    @Override
    public void cancel() {
        synchronized (this) {
            cancelled |= aborted == null;
        }
        stop(new IOException("subscription cancelled"));
    }

    private synchronized boolean isCancelled() {
        return cancelled;
    }

    /** Runs a user's code on the client's executor, if it has one, and waits for it. */
    private void callBack(Runnable callback) throws IOException {
        checkNotAborted();
        if (!client.executor().isPresent()) {
            callback.run();
            Thread.interrupted(); // A flag that the callback left would close the connection.
            return;
        }
        CompletableFuture<Void> done = new CompletableFuture<>();
        CompletableFuture<Void> turn = new CompletableFuture<>();
        startCallback(() -> {
            try {
                if (turn.complete(null)) {
                    callback.run();
                }
            } catch (Throwable e) {
                stop(e);
            }
            synchronized (this) {
                done.complete(null);
                notifyAll();
            }
        });
        try {
            await(done::isDone);
        } finally {
            if (!turn.complete(null)) {
                done.join(); // The next signal must not overlap one that has begun.
            }
        }
    }

    void startCallback(Runnable callback) {
        startOn(client.executor().orElse(Workers.POOL), callback);
    }

    private void startOn(Executor executor, Runnable callback) {
        executor.execute(() -> {
            try {
                callback.run();
            } catch (Throwable e) {
                abort(e);
            }
        });
    }

    /** Whoever makes the condition true must notify this exchange. */
    synchronized void await(BooleanSupplier condition) throws IOException {
        while (aborted == null && !condition.getAsBoolean()) {
            try {
                wait();
            } catch (InterruptedException e) {
                continue; // The worker is the client's own, and only an abort ends its task.
            }
        }
        checkNotAborted();
    }

    /** What this throws only unwinds the worker. The user gets the cause of the abort. */
    synchronized void checkNotAborted() throws IOException {
        if (aborted != null) {
            throw new IOException(aborted);
        }
    }

    void abort(Throwable cause) {
        result.completeExceptionally(stop(cause));
    }

    /** Ends the traffic, and returns the first cause for which that was done. */
    private synchronized Throwable stop(Throwable cause) {
        if (aborted == null) {
            aborted = cause;
            notifyAll();
        }
        release(false);
        return aborted;
    }

    private synchronized Connection attach(Connection next) throws IOException {
        connection = next;
        checkNotAborted();
        return next;
    }

    private synchronized void detach() {
        connection = null;
    }

    private synchronized void release(boolean isUsable) {
        if (connection != null && isUsable && sentAll) {
            client.pool.put(connection);
        } else if (connection != null) {
            connection.close();
        }
        connection = null;
    }

    /** The connection ended before the first byte of a response. */
    private static final class NoResponse extends IOException {
        private static final long serialVersionUID = 1;

        NoResponse(IOException cause) {
            super(cause);
        }

        IOException forUser() {
            return new IOException("HTTP/1.1 header parser received no bytes", getCause());
        }
    }
}
