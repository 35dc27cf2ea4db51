package desugar.runtime.net.http;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.util.List;
import java.util.Locale;

/** The way to a server. */
final class Route {
    /** An IPv6 address has its brackets. */
    final String host;
    final int port;
    final boolean isSecure;

    /** This is null for a direct connection. */
    final InetSocketAddress proxy;
    final boolean isTunnel;

    Route(URI uri, ProxySelector selector, boolean upgrades) {
        host = uri.getHost();
        port = portOf(uri);
        isSecure = isSecure(uri);
        List<Proxy> proxies = selector == null ? null : selector.select(uri);
        proxy = proxies == null || proxies.isEmpty() || proxies.get(0).type() != Proxy.Type.HTTP ? null : (InetSocketAddress) proxies.get(0).address();
        isTunnel = proxy != null && (isSecure || upgrades);
    }

    static boolean isSecure(URI uri) {
        return "https".equalsIgnoreCase(uri.getScheme());
    }

    static int portOf(URI uri) {
        return uri.getPort() >= 0 ? uri.getPort() : isSecure(uri) ? 443 : 80;
    }

    static String originOf(URI uri) {
        return (uri.getScheme() + "://" + uri.getHost() + ":" + portOf(uri)).toLowerCase(Locale.ROOT);
    }

    /** Reports whether the proxy reads the requests, and passes them on. */
    boolean isForwarded() {
        return proxy != null && !isTunnel;
    }

    String authority() {
        return port == (isSecure ? 443 : 80) ? host : host + ":" + port;
    }

    InetSocketAddress firstHop() {
        if (proxy == null) {
            return new InetSocketAddress(host, port);
        }
        return proxy.isUnresolved() ? new InetSocketAddress(proxy.getHostString(), proxy.getPort()) : proxy;
    }

    /** Routes with the same key can share connections. */
    String key() {
        return isForwarded() ? "proxy " + proxy : isSecure + " " + host + ":" + port + " " + proxy;
    }
}
