package desugar.runtime.net.http;

import desugar.backport.Replaces;
import java.io.IOException;

@Replaces(java.net.http.WebSocketHandshakeException.class)
public final class WebSocketHandshakeException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient HttpResponse<?> response;

    public WebSocketHandshakeException(HttpResponse<?> response) {
        this.response = response;
    }

    public HttpResponse<?> getResponse() {
        return response;
    }

    @Override
    public WebSocketHandshakeException initCause(Throwable cause) {
        super.initCause(cause);
        return this;
    }
}
