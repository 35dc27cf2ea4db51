package desugar.runtime.net.http;

import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** An immutable request. It checks nothing, since the client also makes some with headers that a user may not set. */
final class Request extends HttpRequest {
    private final String method;
    private final URI uri;
    private final HttpHeaders headers;
    private final BodyPublisher body;
    private final Duration timeout;
    private final boolean expectContinue;
    private final HttpClient.Version version;

    Request(String method, URI uri, HttpHeaders headers, BodyPublisher body, Duration timeout, boolean expectContinue, HttpClient.Version version) {
        this.method = method;
        this.uri = uri;
        this.headers = headers;
        this.body = body;
        this.timeout = timeout;
        this.expectContinue = expectContinue;
        this.version = version;
    }

    @Override
    public Optional<BodyPublisher> bodyPublisher() {
        return Optional.ofNullable(body);
    }

    @Override
    public String method() {
        return method;
    }

    @Override
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    @Override
    public boolean expectContinue() {
        return expectContinue;
    }

    @Override
    public URI uri() {
        return uri;
    }

    @Override
    public Optional<HttpClient.Version> version() {
        return Optional.ofNullable(version);
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public String toString() {
        return uri + " " + method;
    }
}
