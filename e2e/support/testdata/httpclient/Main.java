// not for 11, 17, which have a client of their own
package httpclient;

import static java.nio.charset.StandardCharsets.*;

import java.io.*;
import java.net.*;
import java.net.http.*;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.zip.*;
import javax.net.ServerSocketFactory;
import javax.net.ssl.*;

public class Main {
    static Server server, other, secure;
    static SSLContext tls;
    static HttpClient client;
    static final String LARGE = "0123456789abcdef".repeat(20_000);

    public static void main(String[] args) throws Exception {
        tls = Tls.context();
        server = new Server(ServerSocketFactory.getDefault());
        other = new Server(ServerSocketFactory.getDefault());
        secure = new Server(tls.getServerSocketFactory());
        client = builder().build();
        builders();
        requests();
        responses();
        handlers();
        streaming();
        failures();
        redirects();
        credentials();
        encryption();
        WebSockets.run();
    }

    static HttpClient.Builder builder() {
        return HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).proxy(HttpClient.Builder.NO_PROXY).sslContext(tls);
    }

    static HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path));
    }

    static String brief(String text) {
        return text.length() > 200 ? text.length() + " chars, hash " + text.hashCode() : text;
    }

    /** Prints the outcome, with the message of a failure unless the label ends in a question mark, and then the requests that it took. */
    static void show(String what, Callable<?> call) {
        String outcome;
        try {
            outcome = String.valueOf(call.call());
        } catch (Exception e) {
            Throwable cause = e instanceof ExecutionException ? e.getCause() : e;
            outcome = "throws " + cause.getClass().getSimpleName() + (what.endsWith("?") ? "" : ": " + cause.getMessage());
        }
        StringBuilder text = new StringBuilder(what + " " + outcome);
        for (Server each : List.of(server, other, secure)) {
            while (!each.requests.isEmpty()) text.append("\n    ").append(each.requests.remove());
            each.replies.clear();
        }
        text.toString().replaceAll("\\b" + server.port() + "\\b", "SERVER").replaceAll("\\b" + other.port() + "\\b", "OTHER").replaceAll("\\b" + secure.port() + "\\b", "SECURE")
                .chars().forEach(c -> System.out.print(c < 127 ? Character.toString(c) : "\\u" + Integer.toHexString(c)));
        System.out.println();
    }

    static String describe(HttpResponse<?> r) {
        return r + " " + r.version() + " " + r.headers().map() + " " + brief(String.valueOf(r.body())) + r.previousResponse().map(p -> " after " + describe(p)).orElse("");
    }

    static void send(String what, HttpClient through, HttpRequest.Builder request) {
        show(what, () -> describe(through.send(request.build(), BodyHandlers.ofString())));
    }

    static void get(String what) {
        send(what, builder().build(), to("/"));
    }

    static <T> T body(BodyHandler<T> handler) throws Exception {
        return client.send(to("/").build(), handler).body();
    }

    static void builders() {
        HttpClient plain = HttpClient.newHttpClient();
        show("defaults", () -> List.of(plain.version(), plain.followRedirects(), plain.proxy(), plain.executor(), plain.authenticator(),
                plain.connectTimeout(), plain.cookieHandler(), plain.sslContext() == SSLContext.getDefault()));
        show("closeable", () -> { try (AutoCloseable closeable = builder().build()) { return closeable instanceof HttpClient; } });
        for (String uri : List.of("ftp://a/", "/a", "http:/a", "HTTPS://a")) show(uri, () -> HttpRequest.newBuilder(URI.create(uri)).build());
        for (String name : List.of("Host", "content-length", "a b", "", "Date")) show("name " + name, () -> to("/").header(name, "v").build().headers().map());
        for (String value : List.of("a\r\nb: c", " a ", "\u0100", "\u00e9")) show("value?", () -> to("/").header("n", value).build().headers().map());
        for (String method : List.of("", "CONNECT", "a\nb", "get")) show("method", () -> to("/").method(method, BodyPublishers.noBody()).build());
        show("no uri", () -> HttpRequest.newBuilder().build());
        show("odd", () -> to("/").headers("a"));
        show("timeout", () -> to("/").timeout(Duration.ZERO));
        show("priority", () -> builder().priority(0));
        show("set", () -> to("/").header("a", "1").header("A", "2").header("b", "3").copy().setHeader("B", "4").build().headers());
        show("equal", () -> to("/").header("a", "1").build().equals(to("/").header("A", "1").timeout(Duration.ofDays(1)).build()));
        show("duplicate?", () -> HttpHeaders.of(Map.of("a", List.of("1"), "A ", List.of("2")), (n, v) -> true));
        show("head", () -> HttpRequest.newBuilder(to("/").HEAD().build(), (n, v) -> true).build().bodyPublisher());
        show("no file", () -> BodyPublishers.ofFile(Path.of("absent")));
    }

    static void requests() throws Exception {
        Path file = Files.writeString(Files.createTempFile("body", null), LARGE);
        var late = new SubmissionPublisher<ByteBuffer>() {
            public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
                super.subscribe(subscriber);
                for (String part : List.of("a", "bc")) submit(UTF_8.encode(part));
                close();
            }
        };
        for (var request : List.of(to(""), to("/\u00e9%20?q=\u00fc#f"), to("/?").DELETE(), to("/").POST(BodyPublishers.noBody()),
                to("/").headers("Origin", "o", "Via", "v", "X", "1", "X", "2", "User-Agent", "mine", "Proxy-Authorization", "secret", "Cookie", "a=1", "Cookie", "b=2"),
                to("/").method("PATCH", BodyPublishers.ofString("\u00e9")), to("/").method("GET", BodyPublishers.ofByteArray("abcd".getBytes(), 1, 2)),
                to("/").PUT(BodyPublishers.ofFile(file)), to("/").POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(LARGE.getBytes()))),
                to("/").POST(BodyPublishers.ofByteArrays(List.of("a".getBytes(), LARGE.getBytes()))), to("/").POST(BodyPublishers.fromPublisher(late)),
                to("/").expectContinue(true).POST(BodyPublishers.ofString("wanted")))) {
            server.reply(200, "ok");
            send("request", client, request);
        }
        Files.delete(file);
        server.reply(417, "no");
        send("refused", builder().build(), to("/refuse").expectContinue(true).POST(BodyPublishers.ofString("unwanted")));
        send("too short?", client, to("/unrecorded").POST(BodyPublishers.fromPublisher(BodyPublishers.ofString("ab"), 3)));
        send("too long?", client, to("/unrecorded").POST(BodyPublishers.fromPublisher(BodyPublishers.ofString("ab"), 1)));
        show("broken stream", () -> client.sendAsync(to("/unrecorded").POST(BodyPublishers.ofInputStream(() -> new InputStream() {
            public int read() throws IOException { throw new IOException("broken"); }
        })).build(), BodyHandlers.discarding()).get());
        server.then((socket, head) -> Server.write(socket, "HTTP/1.1 200 X\r\nContent-Length: 0\r\nFrom: " + socket.getInetAddress().getHostAddress() + "\r\n\r\n"));
        send("local address", builder().localAddress(InetAddress.getLoopbackAddress()).build(), to("/"));
    }

    static void responses() {
        String ok = "HTTP/1.1 200 OK\r\n", chunked = ok + "Transfer-Encoding: chunked\r\n\r\n";
        for (String text : List.of(chunked + "2;x=y\r\nab\r\nA\r\n0123456789\r\n0\r\n\r\n", "HTTP/1.0 200 OK\r\n\r\nto the end", "HTTP/1.1 204\r\n\r\n",
                "HTTP/1.1 304 X\r\nContent-Length: 5\r\n\r\n", "HTTP/1.1 103 X\r\nLink: a\r\n\r\n" + ok + "Content-Length: 1\r\n\r\na",
                ok + "A: 1\r\n  folded\r\na:2\r\nEmpty:\r\nContent-Length: 0\r\n\r\n", ok + "Content-Type: text/plain; charset=\"latin1\"\r\n\r\n\u00e9",
                ok + "Content-Type: a/b;charset=none\r\n\r\n\u00c3\u00a9", "HTTP/1.1 500 X\r\nContent-Length: 4\r\n\r\noops",
                ok + "Content-Length: 5\r\n\r\nab", chunked + "5\r\nab", "garbage\r\n\r\n", "HTTP/1.1 2x0 OK\r\n\r\n", ok + "a b: c\r\n\r\n")) {
            server.rawAndClose(text);
            get("response");
        }
        for (String text : List.of(ok + "A: 1", chunked + "z\r\n", "HTTP/1.1 101 X\r\n\r\n", ok + "A: " + LARGE + LARGE + "\r\n\r\n", ok + "Content-Length: x\r\n\r\n")) {
            server.rawAndClose(text);
            get("malformed?");
        }
        server.raw(ok + "Content-Length: 5\r\n\r\n").reply(200, "next");
        show("reuse", () -> {
            var first = client.send(to("/").HEAD().build(), BodyHandlers.ofString());
            return describe(first) + " " + first.connectionLabel().equals(client.send(to("/").build(), BodyHandlers.ofString()).connectionLabel());
        });
    }

    static class Collector<T> implements Flow.Subscriber<T> {
        final List<T> items = new CopyOnWriteArrayList<>();
        final CompletableFuture<List<T>> done = new CompletableFuture<>();
        Flow.Subscription subscription;

        public void onSubscribe(Flow.Subscription s) { (subscription = s).request(1); }
        public void onNext(T item) { items.add(item); subscription.request(1); }
        public void onError(Throwable e) { done.completeExceptionally(e); }
        public void onComplete() { done.complete(items); }
    }

    static List<Integer> sizes(List<List<ByteBuffer>> items) {
        return items.stream().map(item -> item.stream().mapToInt(ByteBuffer::remaining).sum()).toList();
    }

    static void handlers() throws Exception {
        String lines = "a\r\n\nb\rc--\u00c3\u00a9--\u00c3";
        server.reply(200, lines);
        show("lines", () -> body(BodyHandlers.ofLines()).toList());
        for (String separator : Arrays.asList(null, "--")) {
            server.reply(200, lines);
            show("line subscriber", () -> body(BodyHandlers.fromLineSubscriber(new Collector<String>(), c -> c.items, separator)));
        }
        server.reply(200, LARGE);
        show("buffering", () -> sizes(body(BodyHandlers.buffering(BodyHandlers.fromSubscriber(new Collector<List<ByteBuffer>>(), c -> c.items), 70_000))));
        server.reply(200, LARGE);
        show("publisher", () -> {
            var publisher = body(BodyHandlers.ofPublisher());
            Collector<List<ByteBuffer>> first = new Collector<>(), second = new Collector<>();
            publisher.subscribe(first);
            publisher.subscribe(second);
            return sizes(first.done.get()).stream().mapToInt(n -> n).sum() + " " + second.done.handle((v, e) -> e).get();
        });
        server.reply(200, "abc");
        show("consumer", () -> {
            StringBuilder seen = new StringBuilder();
            body(BodyHandlers.ofByteArrayConsumer(part -> seen.append(part.map(String::new).orElse("."))));
            return seen;
        });
        var zipped = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(zipped)) { out.write(LARGE.getBytes()); }
        server.reply(200, zipped.toString(ISO_8859_1));
        show("blocking mapper", () -> body(info -> BodySubscribers.mapping(BodySubscribers.ofInputStream(), in -> {
            try { return new GZIPInputStream(in); } catch (IOException e) { throw new UncheckedIOException(e); }
        })).readAllBytes().length);
        Path directory = Files.createTempDirectory("download");
        for (String disposition : List.of("attachment; filename=a.txt", "attachment; x=1; FILENAME=\"../b;c\"", "inline; filename=a", "attachment; filename=..", "attachment;")) {
            server.reply(200, "saved", "Content-Disposition: " + disposition);
            show("download?", () -> {
                Path file = body(BodyHandlers.ofFileDownload(directory, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
                try { return directory.relativize(file) + " " + Files.readString(file); } finally { Files.delete(file); }
            });
        }
        Files.delete(directory);
        server.reply(200, "x");
        show("no directory?", () -> body(BodyHandlers.ofFile(directory.resolve("a"))));
        server.reply(200, "x");
        show("handler throws", () -> body(info -> { throw new IllegalStateException("mine"); }));
        server.reply(200, "x");
        ExecutorService one = Executors.newSingleThreadExecutor(task -> new Thread(task, "mine"));
        show("executor", () -> builder().executor(one).build().sendAsync(to("/").POST(BodyPublishers.ofString("a")).build(),
                info -> BodySubscribers.replacing(Thread.currentThread().getName())).get().body());
        one.shutdown();
    }

    static void streaming() {
        AtomicLong sent = new AtomicLong();
        CompletableFuture<String> hungUp = new CompletableFuture<>();
        server.then((socket, head) -> {
            try {
                for (Server.write(socket, "HTTP/1.1 200 OK\r\n\r\n"); ; sent.addAndGet(LARGE.length())) Server.write(socket, LARGE);
            } finally {
                hungUp.complete("hung up");
            }
        });
        show("back-pressure", () -> {
            InputStream in = body(BodyHandlers.ofInputStream());
            String start = new String(in.readNBytes(4));
            for (long before = -1; before != sent.get() && sent.get() < 1 << 26; Thread.sleep(100)) before = sent.get();
            in.close();
            return start + " " + (sent.get() < 1 << 26) + " " + hungUp.get();
        });
        server.reply(200, LARGE);
        show("subscriber cancels", () -> body(info -> new BodySubscriber<String>() {
            final CompletableFuture<String> body = new CompletableFuture<>();
            Flow.Subscription subscription;

            public CompletionStage<String> getBody() { return body; }
            public void onSubscribe(Flow.Subscription s) { (subscription = s).request(1); }
            public void onNext(List<ByteBuffer> item) {
                subscription.cancel();
                body.completeOnTimeout("enough", 50, TimeUnit.MILLISECONDS);
            }
            public void onError(Throwable e) {}
            public void onComplete() {}
        }));
        for (boolean interrupts : new boolean[] {false, true}) {
            CompletableFuture<Integer> arrived = new CompletableFuture<>(), closed = new CompletableFuture<>();
            server.then((socket, head) -> {
                arrived.complete(0);
                closed.complete(socket.getInputStream().read());
            });
            show("cancel", () -> {
                if (interrupts) {
                    arrived.thenRun(Thread.currentThread()::interrupt);
                    try { body(BodyHandlers.ofString()); } catch (InterruptedException e) { return "interrupted " + closed.get(); }
                }
                var derived = client.sendAsync(to("/").build(), BodyHandlers.ofString()).thenApply(HttpResponse::body).thenApply(String::length);
                arrived.get();
                return derived.cancel(true) + " " + closed.get();
            });
        }
    }

    static void failures() throws Exception {
        show("timeout", () -> client.send(to("/unrecorded").timeout(Duration.ofSeconds(1)).build(), BodyHandlers.ofString()));
        server.rawAndClose("").reply(200, "second");
        get("a GET is sent again");
        server.rawAndClose("").reply(200, "second");
        send("a POST is not", builder().build(), to("/").POST(BodyPublishers.ofString("once")));
        server.rawAndClose("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
        send("closed when idle", client, to("/"));
        Thread.sleep(200);
        server.reply(200, "fresh");
        send("after that", client, to("/").POST(BodyPublishers.ofString("once")));
        try (Socket unlistening = new Socket(); ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            unlistening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            send("refused?", client, HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + unlistening.getLocalPort())));
            send("no handshake", builder().connectTimeout(Duration.ofMillis(100)).build(), HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + silent.getLocalPort())));
        }
    }

    static void redirects() {
        HttpClient following = builder().followRedirects(HttpClient.Redirect.NORMAL).build();
        for (int status : new int[] {300, 301, 302, 303, 307, 308}) {
            for (String method : List.of("POST", "PUT")) {
                server.reply(status, "moved", "Location: b?c").reply(200, "there");
                send("redirect", following, to("/a/a").header("Authorization", "a").method(method, BodyPublishers.ofString("body")));
            }
        }
        server.reply(302, "", "Location: http://127.0.0.1:" + other.port());
        other.reply(200, "elsewhere");
        send("other origin", following, to("/").headers("Authorization", "a", "Cookie", "c", "Origin", "o", "Referer", "r", "X", "x"));
        for (int i = 0; i < 9; i++) server.reply(302, "", "Location: /" + i);
        send("endless", following, to("/"));
        server.reply(302, "");
        send("no location?", following, to("/"));
        server.reply(302, "", "Location: /b");
        send("never", client, to("/"));
        secure.reply(302, "", "Location: http://127.0.0.1:" + server.port());
        send("downgrade", following, HttpRequest.newBuilder(URI.create("https://localhost:" + secure.port())));
        server.reply(302, "", "Location: /b", "Set-Cookie: a=1").reply(200, "");
        send("cookies", builder().followRedirects(HttpClient.Redirect.ALWAYS).cookieHandler(new CookieManager()).build(), to("/").header("Cookie", "mine=2"));
    }

    static Authenticator authenticator(String password) {
        return new Authenticator() {
            protected PasswordAuthentication getPasswordAuthentication() {
                server.requests.add("asked " + Arrays.asList(getRequestorType(), getRequestingHost(), getRequestingPort(), getRequestingProtocol(),
                        getRequestingPrompt(), getRequestingScheme(), getRequestingURL(), getRequestingSite()));
                return password == null ? null : new PasswordAuthentication("user", password.toCharArray());
            }
        };
    }

    static void credentials() {
        String challenge = "WWW-Authenticate: Basic realm=\"a, b\"";
        HttpClient knowing = builder().authenticator(authenticator("\u00e9")).build();
        server.reply(401, "who", "WWW-Authenticate: Digest x", challenge + ", charset=\"UTF-8\"").reply(200, "in");
        send("challenge", knowing, to("/a/b").POST(BodyPublishers.ofString("again")));
        for (String path : List.of("/a/c/d", "/b")) {
            server.reply(200, "");
            send("remembered", knowing, to(path));
        }
        for (int i = 0; i < 9; i++) server.reply(401, "", challenge);
        send("wrong", knowing, to("/c"));
        server.reply(401, "", challenge);
        send("the user's own", knowing, to("/c").header("Authorization", "mine"));
        server.reply(401, "", "WWW-Authenticate: Bearer");
        send("other scheme", knowing, to("/c"));
        server.reply(401, "");
        send("no challenge", knowing, to("/c"));
        server.reply(401, "", challenge);
        send("no password", builder().authenticator(authenticator(null)).build(), to("/"));
        server.reply(401, "", challenge);
        send("no authenticator", client, to("/"));

        HttpClient proxied = builder().proxy(ProxySelector.of(new InetSocketAddress("127.0.0.1", other.port()))).authenticator(authenticator("p")).build();
        other.reply(407, "", "Proxy-Authenticate: Basic realm=proxy").reply(200, "forwarded");
        send("proxy", proxied, to("/a?b"));
        var tunnelled = HttpRequest.newBuilder(URI.create("https://localhost:" + secure.port())).headers("Proxy-Note", "for the proxy", "Note", "for the server");
        other.reply(403, "");
        send("no tunnel", proxied, tunnelled);
        other.reply(407, "", "Proxy-Authenticate: Basic realm=proxy");
        send("no password in the clear", proxied, tunnelled);
        other.then((socket, head) -> {
            try (Socket far = new Socket(InetAddress.getLoopbackAddress(), secure.port())) {
                Server.write(socket, "HTTP/1.1 200 OK\r\n\r\n");
                Server.start(() -> far.getInputStream().transferTo(socket.getOutputStream()));
                socket.getInputStream().transferTo(far.getOutputStream());
            }
        });
        secure.reply(200, "tunnelled");
        send("tunnel", proxied, tunnelled);
    }

    static void encryption() {
        var request = HttpRequest.newBuilder(URI.create("https://localhost:" + secure.port()));
        secure.reply(200, LARGE);
        send("https", client, request.copy().expectContinue(true).POST(BodyPublishers.ofString(LARGE)));
        secure.then((socket, head) -> Server.write(socket, "HTTP/1.1 200 OK\r\nContent-Length: 0\r\nName: "
                + ((SNIHostName) ((ExtendedSSLSession) ((SSLSocket) socket).getSession()).getRequestedServerNames().get(0)).getAsciiName() + "\r\n\r\n"));
        show("parameters", () -> {
            var response = builder().sslParameters(new SSLParameters(null, new String[] {"TLSv1.2"})).build().send(request.build(), BodyHandlers.ofString());
            return response.sslSession().get().getProtocol() + " " + response.headers().map();
        });
        send("wrong name?", client, HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + secure.port())));
        send("untrusted?", HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build(), request);
    }
}
