package desugar.runtime.net.http;

import static desugar.runtime.net.http.WebSocketOutput.BINARY;
import static desugar.runtime.net.http.WebSocketOutput.CLOSE;
import static desugar.runtime.net.http.WebSocketOutput.CONTINUATION;
import static desugar.runtime.net.http.WebSocketOutput.FINAL;
import static desugar.runtime.net.http.WebSocketOutput.MASKED;
import static desugar.runtime.net.http.WebSocketOutput.PING;
import static desugar.runtime.net.http.WebSocketOutput.PONG;
import static desugar.runtime.net.http.WebSocketOutput.SHORT_LENGTH;
import static desugar.runtime.net.http.WebSocketOutput.TEXT;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;

/** An open WebSocket. One worker reads its frames while there is demand, and makes all calls of the listener. */
final class WebSocketConnection implements WebSocket {
    private static final int NO_STATUS = 1005;
    private static final int CLOSED_ABNORMALLY = 1006;

    /** A longer frame reaches the listener in parts. */
    private static final int LARGEST_PART = 64 * 1024;

    private final Connection connection;
    private final WebSocketOutput output;
    private final String subprotocol;
    private final Listener listener;
    private final AtomicBoolean dataPending = new AtomicBoolean();
    private final AtomicBoolean controlPending = new AtomicBoolean();
    private final CompletableFuture<Void> disconnected = new CompletableFuture<>();

    // These are guarded by output.
    private long demand;
    private boolean inputClosed;
    private Throwable shutdownCause;
    private CompletableFuture<Void> closeSent;

    /** That of the unfinished message, or CONTINUATION if there is none. It belongs to the sender that has set dataPending. */
    private int sendingOpcode;

    // These belong to the reading worker.
    private int receivingOpcode;
    private ByteBuffer undecoded = ByteBuffer.allocate(0);

    WebSocketConnection(Connection connection, String subprotocol, Listener listener) {
        this.connection = connection;
        this.output = new WebSocketOutput(connection);
        this.subprotocol = subprotocol;
        this.listener = listener;
    }

    void open(SocketClient client, CompletableFuture<WebSocket> opened) {
        client.keepOpen(this::shutDown, disconnected);
        Workers.POOL.execute(() -> receive(opened));
    }

    @Override
    public CompletableFuture<WebSocket> sendText(CharSequence data, boolean last) {
        return sendData(TEXT, Objects.requireNonNull(data), null, last);
    }

    @Override
    public CompletableFuture<WebSocket> sendBinary(ByteBuffer data, boolean last) {
        return sendData(BINARY, null, Objects.requireNonNull(data), last);
    }

    private CompletableFuture<WebSocket> sendData(int opcode, CharSequence text, ByteBuffer bytes, boolean last) {
        if (dataPending.getAndSet(true)) {
            return CompletableFuture.failedFuture(new IllegalStateException("Send pending"));
        }
        CompletableFuture<Void> written;
        try {
            if (sendingOpcode != CONTINUATION && sendingOpcode != opcode && !output.isClosed()) {
                throw new IllegalStateException("Unexpected " + (opcode == TEXT ? "text" : "binary") + " message");
            }
            written = output.send((last ? FINAL : 0) | (sendingOpcode == CONTINUATION ? opcode : CONTINUATION), text == null ? bytes : encode(text.toString()));
            sendingOpcode = last ? CONTINUATION : opcode;
        } catch (CharacterCodingException e) {
            written = CompletableFuture.failedFuture(new IOException("Malformed text message", e));
        } catch (RuntimeException e) {
            written = CompletableFuture.failedFuture(e);
        }
        return whenWritten(written, dataPending);
    }

    private static ByteBuffer encode(String text) throws CharacterCodingException {
        return StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text.toCharArray()));
    }

    private CompletableFuture<WebSocket> whenWritten(CompletableFuture<Void> written, AtomicBoolean pending) {
        return written.whenComplete((nothing, failure) -> pending.set(false)).thenApply(nothing -> this);
    }

    @Override
    public CompletableFuture<WebSocket> sendPing(ByteBuffer message) {
        return sendControl(PING, message);
    }

    @Override
    public CompletableFuture<WebSocket> sendPong(ByteBuffer message) {
        return sendControl(PONG, message);
    }

    private CompletableFuture<WebSocket> sendControl(int opcode, ByteBuffer message) {
        if (message.remaining() > SHORT_LENGTH) {
            return CompletableFuture.failedFuture(new IllegalArgumentException("Long message: " + message.remaining()));
        }
        if (controlPending.getAndSet(true)) {
            return CompletableFuture.failedFuture(new IllegalStateException("Send pending"));
        }
        return whenWritten(output.send(FINAL | opcode, message), controlPending);
    }

    @Override
    public CompletableFuture<WebSocket> sendClose(int statusCode, String reason) {
        Objects.requireNonNull(reason);
        boolean isForUsers = statusCode == NORMAL_CLOSURE || statusCode == 1001 || statusCode == 1008 || statusCode == 1011 || statusCode == 1014
                || statusCode >= 3000 && statusCode <= 4999;
        if (!isForUsers) {
            return CompletableFuture.failedFuture(new IllegalArgumentException("statusCode"));
        }
        try {
            ByteBuffer text = encode(reason);
            if (text.remaining() > SHORT_LENGTH - 2) {
                return CompletableFuture.failedFuture(new IllegalArgumentException("reason"));
            }
            return closeOutput(statusCode, text).thenApply(nothing -> this);
        } catch (CharacterCodingException e) {
            return CompletableFuture.failedFuture(new IllegalArgumentException("reason", e));
        }
    }

    private CompletableFuture<Void> closeOutput(int statusCode, ByteBuffer reason) {
        synchronized (output) {
            CompletableFuture<Void> written = output.send(FINAL | CLOSE, ByteBuffer.allocate(2 + reason.remaining()).putShort((short) statusCode).put(reason).flip());
            closeSent = closeSent == null ? written : closeSent;
            return written;
        }
    }

    /** Sends a Close frame unless the user has, and then hangs up. */
    private void finishClosing(int statusCode) {
        closeOutput(statusCode, ByteBuffer.allocate(0));
        closeSent.whenComplete((nothing, failure) -> abort());
    }

    @Override
    public void request(long count) {
        if (count <= 0) {
            throw new IllegalArgumentException("non-positive request: " + count);
        }
        synchronized (output) {
            demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
            output.notifyAll();
        }
    }

    @Override
    public String getSubprotocol() {
        return subprotocol;
    }

    @Override
    public boolean isOutputClosed() {
        return output.isClosed();
    }

    @Override
    public boolean isInputClosed() {
        synchronized (output) {
            return inputClosed;
        }
    }

    @Override
    public void abort() {
        closeInput();
        output.close();
        connection.close();
        disconnected.complete(null);
    }

    /** Unlike an abort by the user, this is reported to the listener. */
    private void shutDown(Throwable cause) {
        synchronized (output) {
            shutdownCause = inputClosed ? null : cause;
            closeInput();
        }
        abort();
    }

    /** Returns whether it was open. */
    private boolean closeInput() {
        synchronized (output) {
            boolean wasOpen = !inputClosed;
            inputClosed = true;
            output.notifyAll();
            return wasOpen;
        }
    }

    /** Uses up one unit of demand, and returns false if the input is closed instead. */
    private boolean awaitDemand() {
        synchronized (output) {
            while (demand == 0 && !inputClosed) {
                try {
                    output.wait();
                } catch (InterruptedException e) {
                    continue; // The worker is the client's own, and only closing ends its task.
                }
            }
            demand--;
            Thread.interrupted(); // A flag that the listener left would close the connection.
            return !inputClosed;
        }
    }

    private void receive(CompletableFuture<WebSocket> opened) {
        Throwable failure = null;
        try {
            try {
                listener.onOpen(this);
            } finally {
                Workers.POOL.execute(() -> opened.complete(this));
            }
            while (awaitDemand()) {
                receiveFrame();
            }
        } catch (Throwable e) {
            // An IOException comes from the connection, and is no news after an abort.
            failure = closeInput() || !(e instanceof IOException) ? e : null;
            abort();
        }
        synchronized (output) {
            failure = shutdownCause != null ? shutdownCause : failure;
        }
        if (failure != null) {
            try {
                listener.onError(this, failure);
            } catch (Throwable ignored) {
                // The Javadoc leaves this case open, and nobody is left to tell.
            }
        }
    }

    private void receiveFrame() throws IOException {
        try {
            int first = (int) readNumber(1);
            int second = (int) readNumber(1);
            int opcode = first & 0x0f;
            boolean isFinal = (first & FINAL) != 0;
            require((first & 0x70) == 0, "Unexpected rsv bit");
            require((second & MASKED) == 0, "Masked frame received");
            long length = second <= SHORT_LENGTH ? second : readNumber(second == SHORT_LENGTH + 1 ? 2 : 8);
            require(second <= SHORT_LENGTH || length > (second == SHORT_LENGTH + 1 ? SHORT_LENGTH : 0xffff), "Not minimally encoded length");
            require(opcode <= BINARY || opcode >= CLOSE && opcode <= PONG, "Unexpected opcode");
            if (opcode >= CLOSE) {
                require(isFinal && length <= SHORT_LENGTH, "A control frame is fragmented or too long");
                receiveControl(opcode, readPayload((int) length));
            } else {
                require(opcode == CONTINUATION ^ receivingOpcode == CONTINUATION, "Unexpected frame");
                receiveData(opcode == CONTINUATION ? receivingOpcode : opcode, length, isFinal);
            }
        } catch (EOFException e) {
            receiveClose(CLOSED_ABNORMALLY, "");
        }
    }

    private void receiveData(int opcode, long length, boolean isFinal) throws IOException {
        receivingOpcode = isFinal ? CONTINUATION : opcode;
        long remaining = length;
        do {
            ByteBuffer part = readPayload((int) Math.min(remaining, LARGEST_PART));
            remaining -= part.remaining();
            boolean last = isFinal && remaining == 0;
            if (opcode == BINARY) {
                listener.onBinary(this, part, last);
            } else {
                undecoded = undecoded.hasRemaining() ? ByteBuffer.allocate(undecoded.remaining() + part.remaining()).put(undecoded).put(part).flip() : part;
                listener.onText(this, decode(undecoded, last), last);
            }
        } while (remaining > 0 && awaitDemand());
    }

    /** Leaves the start of a character in the buffer, unless the text ends here. */
    private static CharBuffer decode(ByteBuffer bytes, boolean last) throws ProtocolException {
        CharBuffer text = CharBuffer.allocate(bytes.remaining());
        CoderResult result = StandardCharsets.UTF_8.newDecoder().decode(bytes, text, last);
        if (result.isError()) {
            throw new ProtocolException("Invalid UTF-8 in frame");
        }
        return text.flip();
    }

    private void receiveControl(int opcode, ByteBuffer payload) throws ProtocolException {
        if (opcode == PING) {
            output.replyToPing(ByteBuffer.wrap(payload.array().clone()));
            listener.onPing(this, payload);
        } else if (opcode == PONG) {
            listener.onPong(this, payload);
        } else if (!payload.hasRemaining()) {
            receiveClose(NO_STATUS, "");
        } else {
            require(payload.remaining() >= 2, "Incomplete status code");
            int code = payload.getChar();
            require(code >= 1000 && code <= 1003 || code >= 1007 && code <= 1014 && code != 1010 || code >= 3000 && code <= 4999, "Illegal status code: " + code);
            receiveClose(code, decode(payload, true).toString());
        }
    }

    private void receiveClose(int statusCode, String reason) {
        if (!closeInput()) {
            return;
        }
        CompletionStage<?> ready = listener.onClose(this, statusCode, reason);
        int reply = statusCode == NO_STATUS || statusCode == CLOSED_ABNORMALLY ? NORMAL_CLOSURE : statusCode;
        if (ready == null) {
            finishClosing(reply);
        } else {
            ready.whenComplete((value, failure) -> finishClosing(reply));
        }
    }

    private long readNumber(int size) throws IOException {
        long number = 0;
        for (int i = 0; i < size; i++) {
            int next = connection.read();
            if (next < 0) {
                throw new EOFException();
            }
            number = number << 8 | next;
        }
        return number;
    }

    private ByteBuffer readPayload(int length) throws IOException {
        ByteBuffer payload = ByteBuffer.allocate(length);
        while (payload.hasRemaining()) {
            ByteBuffer piece = connection.read(payload.remaining());
            if (piece == null) {
                throw new EOFException();
            }
            payload.put(piece);
        }
        return payload.flip();
    }

    private static void require(boolean condition, String problem) throws ProtocolException {
        if (!condition) {
            throw new ProtocolException(problem);
        }
    }
}
