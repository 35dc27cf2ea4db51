package desugar.runtime.net.http;

import desugar.runtime.util.concurrent.Flow;
import java.io.IOException;
import java.net.CookieHandler;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Writes one request of HTTP/1.1. As a subscriber it takes the body, one buffer at a time. Its state is guarded by the exchange. */
final class RequestWriter implements Flow.Subscriber<ByteBuffer> {
    private static final String USER_AGENT = "Java-http-client/" + System.getProperty("java.version");

    private final Exchange<?> exchange;
    private final HttpRequest request;
    private final Route route;

    /** The fields that the client adds. One that the user has set wins. */
    private final Map<String, String> added = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final long length;

    private final ArrayDeque<ByteBuffer> published = new ArrayDeque<>();
    private Flow.Subscription subscription;
    private boolean complete;
    private boolean abandoned;

    RequestWriter(Exchange<?> exchange, HttpRequest request, Route route, Map<String, String> credentials) {
        this.exchange = exchange;
        this.request = request;
        this.route = route;
        added.putAll(credentials);
        length = request.bodyPublisher().isPresent() ? request.bodyPublisher().get().contentLength() : 0;
    }

    boolean hasBody() {
        return length != 0;
    }

    /** Returns the request that asks a proxy for a tunnel. */
    ByteBuffer tunnelHead() {
        String authority = route.host + ":" + route.port;
        StringBuilder head = new StringBuilder("CONNECT ").append(authority).append(" HTTP/1.1\r\n");
        append(head, "Host", authority);
        appendFields(head, true, false);
        return bytesOf(head.append("\r\n"));
    }

    ByteBuffer head(CookieHandler cookieHandler) throws IOException {
        URI uri = request.uri();
        String ascii = uri.toASCIIString();
        uri = ascii.equals(uri.toString()) ? uri : URI.create(ascii);
        StringBuilder head = new StringBuilder(request.method()).append(' ');
        if (route.isForwarded()) {
            head.append("http://").append(route.authority());
        }
        head.append(uri.getRawPath() == null || uri.getRawPath().isEmpty() ? "/" : uri.getRawPath());
        if (uri.getRawQuery() != null && !uri.getRawQuery().isEmpty()) {
            head.append('?').append(uri.getRawQuery());
        }
        head.append(" HTTP/1.1\r\n");

        added.put("Host", route.authority());
        added.put("User-Agent", USER_AGENT);
        if (length < 0) {
            added.put("Transfer-encoding", "chunked");
        } else if (request.bodyPublisher().isPresent()) {
            added.put("Content-Length", Long.toString(length));
        }
        if (request.expectContinue()) {
            added.put("Expect", "100-Continue");
        }
        appendFields(head, route.isForwarded(), true);
        List<String> cookies = cookiesOf(cookieHandler);
        if (!cookies.isEmpty()) {
            append(head, "Cookie", String.join("; ", cookies));
        }
        return bytesOf(head.append("\r\n"));
    }

    /** A server takes only one Cookie field. */
    private List<String> cookiesOf(CookieHandler handler) throws IOException {
        List<String> cookies = new ArrayList<>();
        Map<String, List<String>> stored = handler == null ? Collections.emptyMap() : handler.get(request.uri(), request.headers().map());
        for (Map.Entry<String, List<String>> field : stored.entrySet()) {
            if ("Cookie".equalsIgnoreCase(field.getKey()) && field.getValue() != null) {
                cookies.addAll(field.getValue());
            }
        }
        cookies.removeIf(cookie -> cookie == null || !Syntax.isFieldValue(cookie));
        cookies.addAll(request.headers().allValues("Cookie"));
        return cookies;
    }

    private void appendFields(StringBuilder head, boolean forProxy, boolean forServer) {
        for (Map.Entry<String, String> field : added.entrySet()) {
            if (!request.headers().map().containsKey(field.getKey()) && isSent(field.getKey(), field.getValue(), forProxy, forServer)) {
                append(head, field.getKey(), field.getValue());
            }
        }
        for (Map.Entry<String, List<String>> field : request.headers().map().entrySet()) {
            for (String value : field.getValue()) {
                if (!field.getKey().equalsIgnoreCase("Cookie") && isSent(field.getKey(), value, forProxy, forServer)) {
                    append(head, field.getKey(), value);
                }
            }
        }
    }

    /** What is meant for the proxy must not reach the server, nor the other way round in a tunnel. */
    private boolean isSent(String name, String value, boolean forProxy, boolean forServer) {
        if (!name.regionMatches(true, 0, "Proxy-", 0, "Proxy-".length())) {
            return forServer;
        }
        return forProxy && !(name.equalsIgnoreCase("Proxy-Authorization") && Authentication.isDisabledForProxy(value.split(" ")[0], route));
    }

    private static void append(StringBuilder head, String name, String value) {
        head.append(name).append(": ").append(value).append("\r\n");
    }

    private static ByteBuffer bytesOf(CharSequence text) {
        return ByteBuffer.wrap(text.toString().getBytes(StandardCharsets.ISO_8859_1));
    }

    /** A failure of the publisher aborts the exchange. One of the connection is only thrown. */
    void writeBody(Connection connection) throws IOException {
        try {
            // A publisher may stay in subscribe until its items are taken.
            exchange.startCallback(() -> request.bodyPublisher().get().subscribe(this));
            exchange.await(() -> subscription != null || complete);
            long written = 0;
            for (ByteBuffer buffer = next(); buffer != null; buffer = next()) {
                int size = buffer.remaining();
                written += size;
                if (length >= 0 && written > length) {
                    throw abort("Too many bytes in request body. Expected: " + length + ", got: " + written);
                }
                if (length >= 0) {
                    connection.write(buffer);
                } else if (size > 0) {
                    connection.write(ByteBuffer.allocate(size + 12).put(bytesOf(Integer.toHexString(size) + "\r\n")).put(buffer).put(bytesOf("\r\n")).flip());
                }
            }
            if (length < 0) {
                connection.write(bytesOf("0\r\n\r\n"));
            } else if (written < length) {
                throw abort("Too few bytes returned by the publisher (" + written + "/" + length + ")");
            }
        } finally {
            boolean cancels;
            synchronized (exchange) {
                abandoned = true;
                cancels = subscription != null && !complete;
            }
            if (cancels) {
                subscription.cancel();
            }
        }
    }

    private IOException abort(String message) {
        IOException failure = new IOException(message);
        exchange.abort(failure);
        return failure;
    }

    private ByteBuffer next() throws IOException {
        synchronized (exchange) {
            if (complete || !published.isEmpty()) {
                exchange.checkNotAborted();
                return published.poll();
            }
        }
        subscription.request(1);
        synchronized (exchange) {
            exchange.await(() -> complete || !published.isEmpty());
            return published.poll();
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription offered) {
        Objects.requireNonNull(offered);
        synchronized (exchange) {
            if (subscription == null && !abandoned) {
                subscription = offered;
                exchange.notifyAll();
                return;
            }
        }
        offered.cancel();
    }

    @Override
    public void onNext(ByteBuffer buffer) {
        synchronized (exchange) {
            published.add(buffer);
            exchange.notifyAll();
        }
    }

    @Override
    public void onError(Throwable failure) {
        Objects.requireNonNull(failure);
        synchronized (exchange) {
            if (abandoned) {
                return;
            }
        }
        exchange.abort(failure);
    }

    @Override
    public void onComplete() {
        synchronized (exchange) {
            complete = true;
            exchange.notifyAll();
        }
    }
}
