package desugar.runtime.net.http;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;

/** Writes the frames of a WebSocket in the order in which they were given, without blocking the giver. */
final class WebSocketOutput {
    static final int CONTINUATION = 0;
    static final int TEXT = 1;
    static final int BINARY = 2;
    static final int CLOSE = 8;
    static final int PING = 9;
    static final int PONG = 10;
    static final int FINAL = 0x80;
    static final int MASKED = 0x80;

    /** The largest length that a frame has in its second byte, and so the limit of a control frame. */
    static final int SHORT_LENGTH = 125;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final Connection connection;

    /** The first frame is being written. */
    private final ArrayDeque<Frame> frames = new ArrayDeque<>();
    private Frame lastReply;
    private boolean closed;

    WebSocketOutput(Connection connection) {
        this.connection = connection;
    }

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    /** The first byte of a frame has the opcode and the flag {@link #FINAL}. Nothing follows a Close frame. */
    synchronized CompletableFuture<Void> send(int firstByte, ByteBuffer payload) {
        Frame frame = new Frame(firstByte, payload);
        if (closed) {
            frame.written.completeExceptionally(new IOException("Output closed"));
            return frame.written;
        }
        closed = firstByte == (FINAL | CLOSE);
        frames.add(frame);
        if (frames.size() == 1) {
            Workers.POOL.execute(this::writeFirst);
        }
        return frame.written;
    }

    /** Only the latest ping needs an answer, so a server that does not read cannot fill the queue. */
    synchronized void replyToPing(ByteBuffer payload) {
        if (closed) {
            return;
        }
        if (lastReply != frames.peek()) {
            frames.remove(lastReply);
        }
        send(FINAL | PONG, payload);
        lastReply = frames.getLast();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void close() {
        closed = true;
    }

    /** The next frame gets another task, since the actions that wait for this one may block. */
    private void writeFirst() {
        Frame frame;
        synchronized (this) {
            frame = frames.element();
        }
        Exception failure = null;
        try {
            write(frame.firstByte, frame.payload);
        } catch (IOException | RuntimeException e) {
            failure = e;
        }
        synchronized (this) {
            closed |= failure != null;
            frames.remove();
            if (!frames.isEmpty()) {
                Workers.POOL.execute(this::writeFirst);
            }
        }
        CancellingFuture.settle(frame.written, null, failure);
    }

    private void write(int firstByte, ByteBuffer payload) throws IOException {
        int length = payload.remaining();
        ByteBuffer out = ByteBuffer.allocate(Math.min(length, Connection.BUFFER_SIZE) + 14).put((byte) firstByte);
        if (length <= SHORT_LENGTH) {
            out.put((byte) (MASKED | length));
        } else if (length <= 0xffff) {
            out.put((byte) (MASKED | SHORT_LENGTH + 1)).putShort((short) length);
        } else {
            out.put((byte) (MASKED | SHORT_LENGTH + 2)).putLong(length);
        }
        byte[] mask = randomBytes(4);
        out.put(mask);
        for (int i = 0; i < length; i++) {
            if (!out.hasRemaining()) {
                connection.write(out.flip());
                out.clear();
            }
            out.put((byte) (payload.get() ^ mask[i & 3]));
        }
        connection.write(out.flip());
    }

    private static final class Frame {
        final int firstByte;
        final ByteBuffer payload;
        final CompletableFuture<Void> written = new CompletableFuture<>();

        Frame(int firstByte, ByteBuffer payload) {
            this.firstByte = firstByte;
            this.payload = payload;
        }
    }
}
