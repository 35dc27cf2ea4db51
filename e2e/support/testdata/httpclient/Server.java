package httpclient;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.*;
import javax.net.ServerSocketFactory;

/** A loopback server that records requests as they come over the wire, and answers each with the next of the replies that it was given. */
class Server {
    interface Reply {
        void send(Socket socket, String head) throws Exception;
    }

    final ServerSocket listener;
    final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    final Queue<String> requests = new ConcurrentLinkedQueue<>();

    Server(ServerSocketFactory factory) throws IOException {
        listener = factory.createServerSocket(0, 50, InetAddress.getLoopbackAddress());
        start(() -> {
            while (true) {
                Socket socket = listener.accept();
                socket.setTcpNoDelay(true);
                start(() -> serve(socket));
            }
        });
    }

    static void start(Callable<?> task) {
        Thread thread = new Thread(new FutureTask<>(task));
        thread.setDaemon(true);
        thread.start();
    }

    int port() {
        return listener.getLocalPort();
    }

    Server then(Reply reply) {
        replies.add(reply);
        return this;
    }

    Server raw(String text) {
        return then((socket, head) -> write(socket, text));
    }

    Server rawAndClose(String text) {
        return then((socket, head) -> {
            write(socket, text);
            socket.close();
        });
    }

    Server reply(int status, String body, String... fields) {
        StringBuilder text = new StringBuilder("HTTP/1.1 " + status + " X\r\nContent-Length: " + body.length() + "\r\n");
        for (String field : fields) text.append(field).append("\r\n");
        return raw(text + "\r\n" + body);
    }

    static void write(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    }

    static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c; (c = in.read()) != '\n'; line.append((char) c)) {
            if (c < 0) throw new EOFException();
        }
        return line.toString().trim();
    }

    private Object serve(Socket socket) throws Exception {
        try (socket) {
            InputStream in = socket.getInputStream();
            while (true) {
                String first = line(in);
                List<String> fields = new ArrayList<>();
                for (String field; !(field = line(in)).isEmpty(); ) fields.add(field.replaceFirst("(Java-http-client)/.*", "$1"));
                fields.sort(Comparator.comparing(field -> field.split(":")[0]));
                String head = first + " " + fields;
                boolean isRefused = first.contains("/refuse");
                if (fields.contains("Expect: 100-Continue") && !isRefused) write(socket, "HTTP/1.1 100 Continue\r\n\r\n");
                StringBuilder body = new StringBuilder();
                for (String field : isRefused ? List.<String>of() : fields) {
                    if (field.startsWith("Content-Length: ")) body.append(new String(in.readNBytes(Integer.parseInt(field.substring(16))), ISO_8859_1));
                    for (int size = -1; size != 0 && field.equals("Transfer-encoding: chunked"); line(in)) {
                        size = Integer.parseInt(line(in), 16);
                        body.append(new String(in.readNBytes(size), ISO_8859_1));
                    }
                }
                if (!first.contains("/unrecorded")) {
                    requests.add(head.replaceFirst("Key: [^,]*", "Key") + " " + Main.brief(body.toString()));
                    replies.remove().send(socket, head);
                }
            }
        }
    }
}
