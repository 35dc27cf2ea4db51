package httpadditions;

import com.sun.net.httpserver.HttpServer;
import java.io.*;
import java.net.*;
import java.net.http.*;
import java.net.http.HttpRequest.*;
import java.net.http.HttpResponse.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;

/** Uses what java.net.http gained after Java 11. */
public class Main {
    static final Semaphore ARRIVED = new Semaphore(0), PROCEED = new Semaphore(0);
    static URI base;

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + call.call());
        } catch (Exception e) {
            System.out.println(what + " throws " + (e instanceof ExecutionException ? e.getCause() : e).getClass().getSimpleName());
        }
    }

    static HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(base.resolve(path));
    }

    static HttpClient client() {
        return HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    }

    public static void main(String[] args) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = exchange.getRequestBody().readAllBytes();
            boolean isHead = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(isHead ? 202 : 200, isHead ? -1 : 0);
            if (!isHead) exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.createContext("/slow", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write('a');
            exchange.getResponseBody().flush();
            ARRIVED.release();
            PROCEED.acquireUninterruptibly();
            exchange.close();
        });
        server.start();
        base = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
        try (HttpClient client = client()) {
            members(client);
            shutdown();
        } finally {
            server.stop(0);
        }
    }

    static void members(HttpClient client) {
        show("HEAD", () -> client.send(to("/").HEAD().build(), BodyHandlers.ofString()).statusCode());
        HttpRequest original = to("/a").headers("a", "1", "a", "2", "b", "3").timeout(Duration.ofSeconds(3)).PUT(BodyPublishers.ofString("abc")).build();
        HttpRequest copy = HttpRequest.newBuilder(original, (name, value) -> !value.equals("2")).build();
        show("copy", () -> List.of(copy.method(), copy.uri().getPath(), copy.headers().map(), copy.timeout(), copy.bodyPublisher().get().contentLength()));
        BodyPublisher a = BodyPublishers.ofString("a"), stream = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream("stream".getBytes()));
        for (BodyPublisher body : List.of(BodyPublishers.concat(), BodyPublishers.concat(a, BodyPublishers.noBody(), a), BodyPublishers.concat(a, stream, BodyPublishers.concat(a, a)))) {
            show("concat", () -> body.contentLength() + " " + client.send(to("/").POST(body).build(), BodyHandlers.ofString()).body());
        }
        show("concat null", () -> BodyPublishers.concat(a, null));
        for (long capacity : new long[] {-1, 5, 6}) {
            show("limiting", () -> client.send(to("/").POST(stream).build(), BodyHandlers.limiting(BodyHandlers.ofString(), capacity)).body());
        }
    }

    static void shutdown() throws Exception {
        HttpClient client = client();
        var pending = client.sendAsync(to("/slow").build(), BodyHandlers.ofString());
        ARRIVED.acquire();
        client.shutdown();
        show("after shutdown", () -> client.sendAsync(to("/").build(), BodyHandlers.ofString()).get());
        show("pending", () -> client.isTerminated() + " " + client.awaitTermination(Duration.ofMillis(50)));
        PROCEED.release();
        client.close();
        show("closed", () -> client.isTerminated() + " " + pending.get().body());

        HttpClient aborted = client();
        InputStream in = aborted.send(to("/slow").build(), BodyHandlers.ofInputStream()).body();
        show("streaming", in::read);
        aborted.shutdownNow();
        show("aborted", in::read);
        show("terminated", () -> aborted.awaitTermination(Duration.ofSeconds(20)));
        PROCEED.release();
    }
}
