package desugar.runtime.net.http;

import desugar.backport.Replaces;

@Replaces(java.net.http.HttpConnectTimeoutException.class)
public class HttpConnectTimeoutException extends HttpTimeoutException {
    private static final long serialVersionUID = 1;

    public HttpConnectTimeoutException(String message) {
        super(message);
    }
}
