package desugar.runtime.net.http;

import desugar.runtime.net.http.HttpRequest.BodyPublisher;
import desugar.runtime.net.http.HttpRequest.Builder;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

final class RequestBuilder implements Builder {
    /** The client sets these itself. */
    private static final List<String> RESTRICTED = Arrays.asList("connection", "content-length", "expect", "host", "upgrade");

    private final Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private String method = "GET";
    private URI uri;
    private BodyPublisher body;
    private Duration timeout;
    private boolean expectContinue;
    private HttpClient.Version version;

    /** A user's subclass may hold anything, and may answer differently each time. */
    static HttpRequest checked(HttpRequest request) {
        if (request instanceof Request) {
            return request;
        }
        RequestBuilder builder = new RequestBuilder();
        String method = request.method();
        builder.uri(request.uri()).expectContinue(request.expectContinue());
        builder.setMethod(method == null ? "GET" : method, request.bodyPublisher().orElse(null));
        request.headers().map().forEach((name, values) -> values.forEach(value -> builder.header(name, value)));
        request.timeout().ifPresent(builder::timeout);
        request.version().ifPresent(builder::version);
        return builder.build();
    }

    @Override
    public Builder uri(URI uri) {
        String scheme = Objects.requireNonNull(uri, "uri must be non-null").getScheme();
        if (scheme == null) {
            throw new IllegalArgumentException("URI with undefined scheme");
        }
        if (!scheme.equalsIgnoreCase("http") && !scheme.equalsIgnoreCase("https")) {
            throw new IllegalArgumentException("invalid URI scheme " + scheme.toLowerCase(Locale.ROOT));
        }
        if (uri.getHost() == null) {
            throw new IllegalArgumentException("unsupported URI " + uri);
        }
        this.uri = uri;
        return this;
    }

    @Override
    public Builder expectContinue(boolean enable) {
        expectContinue = enable;
        return this;
    }

    @Override
    public Builder version(HttpClient.Version version) {
        this.version = Objects.requireNonNull(version);
        return this;
    }

    @Override
    public Builder header(String name, String value) {
        check(name, value);
        headers.computeIfAbsent(name, absent -> new ArrayList<>(1)).add(value);
        return this;
    }

    @Override
    public Builder setHeader(String name, String value) {
        check(name, value);
        headers.computeIfAbsent(name, absent -> new ArrayList<>(1)).clear();
        headers.get(name).add(value);
        return this;
    }

    private static void check(String name, String value) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(value, "value");
        if (!Syntax.isToken(name)) {
            throw new IllegalArgumentException("invalid header name: \"" + name + "\"");
        }
        if (RESTRICTED.contains(name.toLowerCase(Locale.ROOT)) && !NetProperties.lists("jdk.httpclient.allowRestrictedHeaders", name)) {
            throw new IllegalArgumentException("restricted header name: \"" + name + "\"");
        }
        if (!Syntax.isFieldValue(value)) {
            throw new IllegalArgumentException("invalid header value: \"" + value + "\"");
        }
    }

    @Override
    public Builder headers(String... namesAndValues) {
        if (namesAndValues.length == 0 || namesAndValues.length % 2 != 0) {
            throw new IllegalArgumentException("wrong number, " + namesAndValues.length + ", of parameters");
        }
        for (int i = 0; i < namesAndValues.length; i += 2) {
            header(namesAndValues[i], namesAndValues[i + 1]);
        }
        return this;
    }

    @Override
    public Builder timeout(Duration duration) {
        timeout = Syntax.positive(duration);
        return this;
    }

    @Override
    public Builder GET() {
        return setMethod("GET", null);
    }

    @Override
    public Builder HEAD() {
        return setMethod("HEAD", null);
    }

    @Override
    public Builder DELETE() {
        return setMethod("DELETE", null);
    }

    @Override
    public Builder POST(BodyPublisher body) {
        return method("POST", body);
    }

    @Override
    public Builder PUT(BodyPublisher body) {
        return method("PUT", body);
    }

    @Override
    public Builder method(String method, BodyPublisher body) {
        checkMethod(method);
        return setMethod(method, Objects.requireNonNull(body));
    }

    private Builder setMethod(String method, BodyPublisher body) {
        checkMethod(method);
        this.method = method;
        this.body = body;
        return this;
    }

    private static void checkMethod(String method) {
        if (method.isEmpty()) {
            throw new IllegalArgumentException("illegal method <empty string>");
        }
        if (method.equals("CONNECT")) {
            throw new IllegalArgumentException("method CONNECT is not supported");
        }
        if (!Syntax.isToken(method)) {
            throw new IllegalArgumentException("illegal method \"" + method.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + "\"");
        }
    }

    @Override
    public HttpRequest build() {
        if (uri == null) {
            throw new IllegalStateException("uri is null");
        }
        return new Request(method, uri, HttpHeaders.of(headers, (name, value) -> true), body, timeout, expectContinue, version);
    }

    @Override
    public Builder copy() {
        RequestBuilder copy = new RequestBuilder();
        headers.forEach((name, values) -> copy.headers.put(name, new ArrayList<>(values)));
        copy.method = method;
        copy.uri = uri;
        copy.body = body;
        copy.timeout = timeout;
        copy.expectContinue = expectContinue;
        copy.version = version;
        return copy;
    }
}
