package desugar.runtime.net.http;

import desugar.backport.Replaces;
import java.io.IOException;

@Replaces(java.net.http.HttpTimeoutException.class)
public class HttpTimeoutException extends IOException {
    private static final long serialVersionUID = 1;

    public HttpTimeoutException(String message) {
        super(message);
    }
}
