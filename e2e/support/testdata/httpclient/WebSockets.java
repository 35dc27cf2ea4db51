package httpclient;

import static httpclient.Main.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.*;
import java.net.*;
import java.net.http.*;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.*;
import java.util.concurrent.*;

class WebSockets {
    /** The frames that the server has received. It sends each back, apart from pongs. */
    static final BlockingQueue<String> FRAMES = new LinkedBlockingQueue<>();

    static class Listener implements WebSocket.Listener {
        final BlockingQueue<String> events = new LinkedBlockingQueue<>();
        final StringBuilder parts = new StringBuilder();

        CompletionStage<?> part(WebSocket socket, String kind, CharSequence data, boolean last) {
            parts.append(data);
            if (last) {
                events.add(kind + " " + brief(parts.toString()));
                parts.setLength(0);
            }
            socket.request(1);
            return null;
        }

        public CompletionStage<?> onText(WebSocket s, CharSequence data, boolean last) { return part(s, "text", data, last); }
        public CompletionStage<?> onBinary(WebSocket s, ByteBuffer data, boolean last) { return part(s, "binary", ISO_8859_1.decode(data), last); }
        public CompletionStage<?> onPing(WebSocket s, ByteBuffer data) { return part(s, "ping", ISO_8859_1.decode(data), true); }
        public CompletionStage<?> onClose(WebSocket s, int code, String reason) { return part(s, "close", code + " " + reason + " " + s.isInputClosed(), true); }
        public void onError(WebSocket s, Throwable e) { events.add("error " + e.getClass().getSimpleName()); }
    }

    static Server.Reply accept(String fields, String firstFrames) {
        return (socket, head) -> {
            String key = head.replaceFirst(".*Key: ([^,]*).*", "$1") + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
            Server.write(socket, "HTTP/1.1 101 X\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" + fields + "Sec-WebSocket-Accept: "
                    + Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-1").digest(key.getBytes())) + "\r\n\r\n" + firstFrames);
            var in = new DataInputStream(socket.getInputStream());
            var out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
            var message = new StringBuilder();
            for (int first = 0; first != 0x88; out.flush()) {
                first = in.readUnsignedByte();
                int size = in.readUnsignedByte() - 0x80;
                int length = size == 127 ? (int) in.readLong() : size == 126 ? in.readUnsignedShort() : size;
                byte[] mask = in.readNBytes(4), payload = in.readNBytes(length);
                for (int i = 0; i < length; i++) payload[i] ^= mask[i % 4];
                message.append(first == 0x88 ? "close " + ByteBuffer.wrap(payload).getShort() : first == 0x8a ? "pong " + new String(payload) : "");
                if (message.length() > 0) FRAMES.add(message.toString());
                message.setLength(0);
                if (first == 0x8a) continue;
                out.write(first);
                out.write(size);
                if (size == 127) out.writeLong(length);
                if (size == 126) out.writeShort(length);
                out.write(payload);
            }
            socket.close();
        };
    }

    static WebSocket open(WebSocket.Builder builder, Listener listener) throws Exception {
        return builder.buildAsync(URI.create("ws://127.0.0.1:" + server.port() + "/a%20b?c"), listener).get();
    }

    static void run() throws Exception {
        secure.then(accept("Sec-WebSocket-Protocol: b\r\n", ""));
        Listener listener = new Listener();
        WebSocket socket = client.newWebSocketBuilder().header("X", "y").subprotocols("a", "b").buildAsync(URI.create("wss://localhost:" + secure.port()), listener).get();
        show("opened", socket::getSubprotocol);
        show("text", () -> socket.sendText("a", false).get().sendText("\ud83d\ude00", true).get() == socket ? listener.events.take() : null);
        for (int size : new int[] {0, 125, 126, 65535, 65536, 300_000}) {
            ByteBuffer data = ByteBuffer.wrap(LARGE.getBytes(), 0, size);
            show("binary", () -> socket.sendBinary(data, true).thenApply(s -> data.remaining()).get() + " " + listener.events.take());
        }
        show("long text", () -> socket.sendText("\u20ac".repeat(50_000), true).get() == socket ? listener.events.take() : null);
        show("ping", () -> socket.sendPing(ISO_8859_1.encode("hi")).get() == socket ? listener.events.take() + ", " + FRAMES.take() : null);
        show("long ping?", () -> socket.sendPing(ByteBuffer.allocate(126)).get());
        show("no demand?", () -> { socket.request(0); return null; });
        for (int code : new int[] {999, 1002, 1005, 1006, 1010, 2000, 5000}) show("code?", () -> socket.sendClose(code, "").get());
        show("long reason?", () -> socket.sendClose(1000, "a".repeat(124)).get());
        show("mixed?", () -> socket.sendText("", false).get().sendBinary(ByteBuffer.allocate(1), true).get());
        show("close", () -> socket.sendClose(3000, "bye").get().isOutputClosed() + " " + listener.events.take() + ", " + FRAMES.take());
        show("closed?", () -> socket.sendText("a", true).get());

        for (String frames : List.of("\u0088\0", "\u0088\3\3\u00e9a", "\u0081\1\u00ff", "\u0083\0", "\u0080\0", "\u00c1\0", "\u0088\1a", "\u0009\0")) {
            server.then(accept("", frames));
            Listener each = new Listener();
            show("the server ends it:", () -> open(client.newWebSocketBuilder(), each) != null ? each.events.take() + (frames.startsWith("\u0088\0") || frames.startsWith("\u0088\3") ? ", " + FRAMES.take() : "") : null);
        }
        server.then(accept("", ""));
        show("malformed text?", () -> open(client.newWebSocketBuilder(), new Listener()).sendText("\ud83d", true).get());
        server.then(accept("", ""));
        show("abort", () -> {
            WebSocket aborted = open(client.newWebSocketBuilder(), new Listener());
            aborted.abort();
            return aborted.isInputClosed() + " " + aborted.isOutputClosed();
        });
        server.reply(404, "none");
        show("not found", () -> {
            try { return open(client.newWebSocketBuilder(), listener); } catch (ExecutionException e) {
                var response = ((WebSocketHandshakeException) e.getCause()).getResponse();
                return response.statusCode() + " " + response.body();
            }
        });
        server.then(accept("Sec-WebSocket-Protocol: unasked\r\n", ""));
        show("subprotocol?", () -> open(client.newWebSocketBuilder(), listener));
        show("reserved?", () -> open(client.newWebSocketBuilder().header("Sec-WebSocket-Key", "a"), listener));
        show("scheme?", () -> client.newWebSocketBuilder().buildAsync(to("/").build().uri(), listener).get());
    }
}
