package desugar.runtime.net.http;

import java.net.URI;
import java.util.Optional;
import javax.net.ssl.SSLSession;

final class Response<T> implements HttpResponse<T> {
    private final HttpRequest request;
    private final int statusCode;
    private final HttpHeaders headers;
    private final String connectionLabel;
    private final SSLSession session;
    private final HttpResponse<T> previous;

    /** This is set before the response is handed out. */
    private T body;

    Response(HttpRequest request, ResponseReader reader, HttpResponse<T> previous) {
        this.request = request;
        this.statusCode = reader.statusCode();
        this.headers = reader.headers();
        this.connectionLabel = reader.connection.label;
        this.session = reader.connection.session();
        this.previous = previous;
    }

    Response<T> withBody(T value) {
        body = value;
        return this;
    }

    @Override
    public int statusCode() {
        return statusCode;
    }

    @Override
    public Optional<String> connectionLabel() {
        return Optional.of(connectionLabel);
    }

    @Override
    public HttpRequest request() {
        return request;
    }

    @Override
    public Optional<HttpResponse<T>> previousResponse() {
        return Optional.ofNullable(previous);
    }

    @Override
    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public T body() {
        return body;
    }

    @Override
    public Optional<SSLSession> sslSession() {
        return Optional.ofNullable(session);
    }

    @Override
    public URI uri() {
        return request.uri();
    }

    @Override
    public HttpClient.Version version() {
        return HttpClient.Version.HTTP_1_1;
    }

    @Override
    public String toString() {
        return "(" + request.method() + " " + uri() + ") " + statusCode;
    }
}
