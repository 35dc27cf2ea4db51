package desugar.runtime.net.http;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** The builder of a WebSocket, and the opening handshake of RFC 6455. */
final class WebSocketHandshake implements WebSocket.Builder {
    private static final String ACCEPT_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final List<String> RESERVED = Arrays.asList(
            "sec-websocket-accept", "sec-websocket-extensions", "sec-websocket-key", "sec-websocket-protocol", "sec-websocket-version");

    private final SocketClient client;
    private final List<String[]> headers = new ArrayList<>();
    private List<String> subprotocols = Collections.emptyList();
    private Duration timeout;

    WebSocketHandshake(SocketClient client) {
        this.client = client;
    }

    @Override
    public WebSocket.Builder header(String name, String value) {
        headers.add(new String[] {Objects.requireNonNull(name, "name"), Objects.requireNonNull(value, "value")});
        return this;
    }

    @Override
    public WebSocket.Builder connectTimeout(Duration timeout) {
        this.timeout = Objects.requireNonNull(timeout, "timeout");
        return this;
    }

    @Override
    public WebSocket.Builder subprotocols(String mostPreferred, String... lesserPreferred) {
        List<String> all = new ArrayList<>(Arrays.asList(lesserPreferred));
        all.add(0, mostPreferred);
        all.forEach(Objects::requireNonNull);
        subprotocols = all;
        return this;
    }

    @Override
    public CompletableFuture<WebSocket> buildAsync(URI uri, WebSocket.Listener listener) {
        Objects.requireNonNull(uri, "uri");
        Objects.requireNonNull(listener, "listener");
        CompletableFuture<WebSocket> opened = new CompletableFuture<>();
        String key = Base64.getEncoder().encodeToString(WebSocketOutput.randomBytes(16));
        List<String> offered = subprotocols;
        HttpRequest request;
        try {
            request = request(uri, key);
        } catch (IllegalArgumentException e) {
            opened.completeExceptionally(e);
            return opened;
        }
        Exchange<String> exchange = new Exchange<>(client, request, HttpResponse.BodyHandlers.ofString(), (response, connection) -> {
            String problem = problemWith(response.headers(), key, offered);
            if (problem != null) {
                connection.close();
                refuse(opened, response, problem);
            } else {
                new WebSocketConnection(connection, response.headers().firstValue("Sec-WebSocket-Protocol").orElse(""), listener).open(client, opened);
            }
        });
        client.start(exchange, opened);
        exchange.result.whenCompleteAsync((response, failure) -> {
            if (failure != null) {
                CancellingFuture.settle(opened, null, failure);
            } else if (response.statusCode() != 101) {
                refuse(opened, response, "Unexpected HTTP response status code " + response.statusCode());
            }
        }, Workers.POOL);
        return opened;
    }

    private static void refuse(CompletableFuture<WebSocket> opened, HttpResponse<?> response, String problem) {
        Workers.POOL.execute(() -> CancellingFuture.settle(opened, null, new WebSocketHandshakeException(response).initCause(new IOException(problem))));
    }

    private HttpRequest request(URI uri, String key) {
        String scheme = uri.getScheme();
        if (!"ws".equalsIgnoreCase(scheme) && !"wss".equalsIgnoreCase(scheme)) {
            throw new IllegalArgumentException("invalid URI scheme: " + scheme);
        }
        if (uri.getHost() == null) {
            throw new IllegalArgumentException("URI must contain a host: " + uri);
        }
        if (uri.getFragment() != null) {
            throw new IllegalArgumentException("URI must not contain a fragment: " + uri);
        }
        HttpRequest.Builder builder = HttpRequest.newBuilder(URI.create("http" + uri.toString().substring("ws".length())));
        for (String[] header : headers) {
            if (RESERVED.contains(header[0].toLowerCase(Locale.ROOT))) {
                throw new IllegalArgumentException("Illegal header: " + header[0]);
            }
            builder.header(header[0], header[1]);
        }
        if (!subprotocols.stream().allMatch(Syntax::isToken) || new HashSet<>(subprotocols).size() < subprotocols.size()) {
            throw new IllegalArgumentException("Bad or duplicate subprotocol: " + subprotocols);
        }
        if (!subprotocols.isEmpty()) {
            builder.header("Sec-WebSocket-Protocol", String.join(", ", subprotocols));
        }
        HttpRequest checked = builder.header("Sec-WebSocket-Version", "13").header("Sec-WebSocket-Key", key).build();
        Map<String, List<String>> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        fields.putAll(checked.headers().map());
        fields.put("Connection", Collections.singletonList("Upgrade"));
        fields.put("Upgrade", Collections.singletonList("websocket"));
        return new Request("GET", checked.uri(), HttpHeaders.of(fields, (name, value) -> true), null,
                timeout == null ? null : Syntax.positive(timeout), false, HttpClient.Version.HTTP_1_1);
    }

    /** Returns null if the server has agreed. */
    private static String problemWith(HttpHeaders response, String key, List<String> offered) {
        List<String> chosen = response.allValues("Sec-WebSocket-Protocol");
        if (!Syntax.lists(response.allValues("Upgrade"), "websocket")) {
            return "Bad response field: Upgrade";
        }
        if (!Syntax.lists(response.allValues("Connection"), "Upgrade")) {
            return "Bad response field: Connection";
        }
        if (!response.firstValue("Sec-WebSocket-Version").orElse("13").equals("13")) {
            return "Bad response field: Sec-WebSocket-Version";
        }
        if (response.firstValue("Sec-WebSocket-Extensions").isPresent()) {
            return "Response field 'Sec-WebSocket-Extensions' present";
        }
        if (!response.allValues("Sec-WebSocket-Accept").equals(Collections.singletonList(acceptanceOf(key)))) {
            return "Bad Sec-WebSocket-Accept";
        }
        boolean isOffered = chosen.isEmpty() || chosen.size() == 1 && (offered.contains(chosen.get(0)) || offered.isEmpty() && chosen.get(0).isEmpty());
        return isOffered ? null : "Unexpected subprotocol: " + String.join(", ", chosen);
    }

    private static String acceptanceOf(String key) {
        try {
            return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-1").digest((key + ACCEPT_SUFFIX).getBytes(StandardCharsets.ISO_8859_1)));
        } catch (NoSuchAlgorithmException required) {
            throw new InternalError(required);
        }
    }
}
