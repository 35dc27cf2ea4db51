package desugar.backport;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Collections;
import java.util.List;

@Backports(ProxySelector.class)
final class ProxySelectorMethods {
    public static ProxySelector of(InetSocketAddress address) {
        return new FixedProxySelector(address == null ? Proxy.NO_PROXY : new Proxy(Proxy.Type.HTTP, address));
    }
}

final class FixedProxySelector extends ProxySelector {
    private final Proxy proxy;

    FixedProxySelector(Proxy proxy) {
        this.proxy = proxy;
    }

    @Override
    public List<Proxy> select(URI uri) {
        if (uri == null || uri.getScheme() == null) {
            throw new IllegalArgumentException(uri == null ? "URI can't be null" : "protocol can't be null");
        }
        boolean isHttp = uri.getScheme().equalsIgnoreCase("http") || uri.getScheme().equalsIgnoreCase("https");
        return Collections.singletonList(isHttp ? proxy : Proxy.NO_PROXY);
    }

    /** There is no other proxy to turn to. */
    @Override
    public void connectFailed(URI uri, SocketAddress address, IOException failure) {
        if (uri == null || address == null || failure == null) {
            throw new IllegalArgumentException("Arguments can't be null.");
        }
    }
}
