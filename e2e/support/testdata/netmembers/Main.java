package netmembers;

import com.sun.net.httpserver.Headers;
import java.io.IOException;
import java.net.*;
import java.util.*;
import java.util.concurrent.Callable;
import javax.net.ssl.*;

/** Opens no connection. */
public class Main {
    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + call.call());
        } catch (Exception e) {
            System.out.println(what + " throws " + e.getClass().getSimpleName());
        }
    }

    static Authenticator named(String name) {
        return new Authenticator() {
            protected PasswordAuthentication getPasswordAuthentication() {
                return new PasswordAuthentication(name + List.of(getRequestingHost(), getRequestingSite().getHostAddress(), getRequestingPort(), getRequestingProtocol(),
                        getRequestingPrompt(), getRequestingScheme(), getRequestingURL().getPath(), getRequestorType()), new char[0]);
            }
        };
    }

    public static void main(String[] args) throws Exception {
        URL url = URL.of(URI.create("http://localhost/a"), null);
        show("no default", Authenticator::getDefault);
        Authenticator fallback = named("default");
        Authenticator.setDefault(fallback);
        show("default", () -> Authenticator.getDefault() == fallback);
        for (Authenticator asked : Arrays.asList(named("given"), null)) {
            show("asked", () -> Authenticator.requestPasswordAuthentication(asked, "host", InetAddress.getLoopbackAddress(), 1, "protocol", "prompt", "scheme", url,
                    Authenticator.RequestorType.PROXY).getUserName());
        }

        URLStreamHandler handler = new URLStreamHandler() {
            protected URLConnection openConnection(URL u) { return null; }
            protected int getDefaultPort() { return 7; }
        };
        for (String uri : List.of("http://localhost/a?b#c", "HTTPS://u@localhost:1", "mine://localhost/a", "mine:opaque", "file:/a", "jrt:/a", "url:http://localhost")) {
            show(uri, () -> ProxySelector.of(InetSocketAddress.createUnresolved("proxy", 1)).select(URI.create(uri)).get(0).type());
            show(uri, () -> ProxySelector.of(null).select(URI.create(uri)));
            show(uri, () -> URL.of(URI.create(uri), handler) + " " + URL.of(URI.create(uri), handler).getDefaultPort());
        }
        show("relative", () -> URL.of(URI.create("/a"), handler));
        show("unknown protocol", () -> URL.of(URI.create("mine:a"), null));

        Throwable cause = new Error("cause");
        for (IOException e : List.of(new SSLHandshakeException("a", cause), new SSLKeyException("b", cause), new SSLPeerUnverifiedException("c", null), new SSLProtocolException(null, cause))) {
            show(e.toString(), e::getCause);
        }

        Headers fixed = Headers.of("x-a", "1", "X-A", "2", "b", "3"), copy = new Headers(fixed);
        copy.add("B", "4");
        show("headers", () -> new TreeMap<>(fixed) + " " + new TreeMap<>(Headers.of(copy)) + " " + fixed.getFirst("X-a") + " " + Headers.of().isEmpty());
        show("odd", () -> Headers.of("a"));
        show("null", () -> Headers.of("a", null));
        show("put", () -> fixed.put("a", List.of()));
        show("add", () -> fixed.get("b").add("a"));
        show("remove", () -> fixed.keySet().remove("B"));
        show("setValue", () -> fixed.entrySet().iterator().next().setValue(List.of()));
    }
}
