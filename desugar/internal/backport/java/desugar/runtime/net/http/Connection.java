package desugar.runtime.net.http;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnresolvedAddressException;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSession;

/**
 * A blocking connection with buffered input. One thread may read while another writes, and any may close it, which wakes both.
 * It is a channel and not a socket, since only a channel can tell without waiting whether the server has closed it.
 */
final class Connection {
    static final int BUFFER_SIZE = 16 * 1024;

    private static final AtomicLong COUNT = new AtomicLong();

    final String key;
    final String label = Long.toString(COUNT.incrementAndGet());

    private final SocketChannel socket = SocketChannel.open();
    private final ByteBuffer input = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private ByteChannel channel = new Plain();
    private int readTimeoutMillis;

    Connection(String key) throws IOException {
        this.key = key;
    }

    void connect(InetAddress local, InetSocketAddress remote) throws IOException {
        try {
            socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
            if (local != null) {
                socket.bind(new InetSocketAddress(local, 0));
            }
            socket.connect(remote);
        } catch (ConnectException e) {
            throw e;
        } catch (IOException | UnresolvedAddressException e) {
            throw (ConnectException) new ConnectException(e.getMessage()).initCause(e);
        }
    }

    void startTls(SSLEngine engine) throws IOException {
        if (input.hasRemaining()) {
            throw new ProtocolException("unexpected bytes before the TLS handshake");
        }
        channel = new TlsChannel(channel, engine);
    }

    /** Returns null without TLS. */
    SSLSession session() {
        return channel instanceof TlsChannel ? ((TlsChannel) channel).session() : null;
    }

    void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    /** Waits for input, and returns false at its end. */
    boolean fill() throws IOException {
        if (!input.hasRemaining()) {
            try {
                channel.read(input.clear());
            } finally {
                input.flip();
            }
        }
        return input.hasRemaining();
    }

    /** Throws SocketTimeoutException if nothing comes in time. No other thread may be writing. */
    boolean fillWithin(int millis) throws IOException {
        readTimeoutMillis = millis;
        try {
            return fill();
        } finally {
            readTimeoutMillis = 0;
        }
    }

    int read() throws IOException {
        return fill() ? input.get() & 0xff : -1;
    }

    /** Returns a new buffer with at least one byte, or null at the end of the input. */
    ByteBuffer read(long atMost) throws IOException {
        if (!fill()) {
            return null;
        }
        byte[] bytes = new byte[(int) Math.min(atMost, input.remaining())];
        input.get(bytes);
        return ByteBuffer.wrap(bytes);
    }

    /** Returns a line of ISO-8859-1 without its end, or null if the input ends first. */
    String readLine(int limit) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = read(); c != '\n'; c = read()) {
            if (c < 0) {
                return null;
            }
            if (line.append((char) c).length() > limit) {
                throw new ProtocolException("Header size too big");
            }
        }
        int length = line.length();
        return line.substring(0, length > 0 && line.charAt(length - 1) == '\r' ? length - 1 : length);
    }

    /** Reports whether an idle connection is still open, and has received nothing that was not asked for. */
    boolean isQuiet() {
        if (input.hasRemaining() || channel instanceof TlsChannel && ((TlsChannel) channel).hasInput()) {
            return false;
        }
        try {
            socket.configureBlocking(false);
            int count = socket.read(ByteBuffer.allocate(1));
            socket.configureBlocking(true);
            return count == 0;
        } catch (IOException broken) {
            return false;
        }
    }

    void close() {
        try {
            socket.close();
        } catch (IOException ignored) {
            // Nothing more is wanted of the connection.
        }
    }

    private final class Plain implements ByteChannel {
        @Override
        public int read(ByteBuffer target) throws IOException {
            if (readTimeoutMillis == 0) {
                return socket.read(target);
            }
            socket.socket().setSoTimeout(readTimeoutMillis);
            int count = socket.socket().getInputStream().read(target.array(), target.position(), target.remaining());
            target.position(target.position() + Math.max(count, 0));
            return count;
        }

        /** The JDK copies all that it is given to a direct buffer, which the thread then keeps. */
        @Override
        public int write(ByteBuffer source) throws IOException {
            ByteBuffer part = source.slice();
            int count = socket.write(part.limit(Math.min(part.limit(), 4 * BUFFER_SIZE)));
            source.position(source.position() + count);
            return count;
        }

        @Override
        public boolean isOpen() {
            return socket.isOpen();
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }
}
