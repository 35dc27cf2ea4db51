package desugar.backport;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

@Backports
final class HttpServerMethods {
    @Backports(HttpServer.class)
    static final class Plain {
        public static HttpServer create(InetSocketAddress address, int backlog, String path, HttpHandler handler, Filter... filters) throws IOException {
            return withContext(HttpServer.create(), address, backlog, path, handler, filters);
        }
    }

    @Backports(HttpsServer.class)
    static final class Secure {
        public static HttpsServer create(InetSocketAddress address, int backlog, String path, HttpHandler handler, Filter... filters) throws IOException {
            return withContext(HttpsServer.create(), address, backlog, path, handler, filters);
        }
    }

    static <S extends HttpServer> S withContext(S server, InetSocketAddress address, int backlog, String path, HttpHandler handler, Filter[] filters)
            throws IOException {
        server.createContext(path, Objects.requireNonNull(handler)).getFilters().addAll(List.of(filters));
        if (address != null) {
            server.bind(address, backlog);
        }
        return server;
    }
}

@Backports(Filter.class)
final class HttpFilters {
    public static Filter beforeHandler(String description, Consumer<HttpExchange> operation) {
        return new Around(description, operation, true);
    }

    public static Filter afterHandler(String description, Consumer<HttpExchange> operation) {
        return new Around(description, operation, false);
    }

    static final class Around extends Filter {
        private final String description;
        private final Consumer<HttpExchange> operation;
        private final boolean isBefore;

        Around(String description, Consumer<HttpExchange> operation, boolean isBefore) {
            this.description = Objects.requireNonNull(description);
            this.operation = Objects.requireNonNull(operation);
            this.isBefore = isBefore;
        }

        @Override
        public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
            if (isBefore) {
                operation.accept(exchange);
            }
            chain.doFilter(exchange);
            if (!isBefore) {
                operation.accept(exchange);
            }
        }

        @Override
        public String description() {
            return description;
        }
    }
}
