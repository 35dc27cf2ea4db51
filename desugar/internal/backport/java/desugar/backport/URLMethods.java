package desugar.backport;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLStreamHandler;

@Backports(URL.class)
final class URLMethods {
    public static URL of(URI uri, URLStreamHandler handler) throws MalformedURLException {
        if (!uri.isAbsolute()) {
            throw new IllegalArgumentException("URI is not absolute");
        }
        if (handler == null) {
            return uri.toURL();
        }
        String scheme = uri.getScheme();
        if (scheme.equalsIgnoreCase("file") || scheme.equalsIgnoreCase("jrt")) {
            throw new IllegalArgumentException("Can't override URLStreamHandler for protocol " + scheme);
        }
        return withHandler(uri, handler);
    }

    @SuppressWarnings("deprecation")
    private static URL withHandler(URI uri, URLStreamHandler handler) throws MalformedURLException {
        return new URL(null, uri.toString(), handler);
    }
}
