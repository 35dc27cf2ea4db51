package desugar.runtime.net.http;

import desugar.runtime.util.concurrent.Flow;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.concurrent.Callable;

/** The publishers of {@link HttpRequest.BodyPublishers}. Each subscriber gets the bytes from the start, in buffers of its own. */
final class RequestBody implements HttpRequest.BodyPublisher {
    private static final int BUFFER_SIZE = 16 * 1024;

    private final Flow.Publisher<? extends ByteBuffer> source;
    private final long length;

    RequestBody(Flow.Publisher<? extends ByteBuffer> source, long length) {
        this.source = source;
        this.length = length;
    }

    @Override
    public long contentLength() {
        return length;
    }

    @Override
    public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
        source.subscribe(subscriber);
    }

    static RequestBody ofRange(byte[] bytes, int offset, int length) {
        return new RequestBody(subscriber -> new Slices(subscriber, null, bytes, offset, offset + length).start(), length);
    }

    static RequestBody ofArrays(Iterable<byte[]> arrays, long length) {
        return new RequestBody(subscriber -> new Slices(subscriber, arrays.iterator(), null, 0, 0).start(), length);
    }

    static RequestBody ofStream(Callable<? extends InputStream> opener, long length) {
        return new RequestBody(subscriber -> new Reads(subscriber).open(opener), length);
    }

    private static final class Slices extends PullSubscription<ByteBuffer> {
        private final Iterator<byte[]> following;
        private byte[] array;
        private int position;
        private int end;

        Slices(Flow.Subscriber<? super ByteBuffer> subscriber, Iterator<byte[]> following, byte[] array, int position, int end) {
            super(subscriber);
            this.following = following;
            this.array = array;
            this.position = position;
            this.end = end;
        }

        @Override
        boolean isExhausted() {
            return position == end && (following == null || !following.hasNext());
        }

        @Override
        ByteBuffer poll() {
            while (position == end) {
                if (isExhausted()) {
                    return null;
                }
                array = following.next();
                position = 0;
                end = array.length;
            }
            int start = position;
            position += Math.min(BUFFER_SIZE, end - position);
            return ByteBuffer.wrap(Arrays.copyOfRange(array, start, position));
        }
    }

    private static final class Reads extends PullSubscription<ByteBuffer> {
        private final byte[] buffer = new byte[BUFFER_SIZE];
        private InputStream in;
        private boolean ended;

        Reads(Flow.Subscriber<? super ByteBuffer> subscriber) {
            super(subscriber);
        }

        void open(Callable<? extends InputStream> opener) {
            try {
                in = opener.call();
                if (in == null) {
                    throw new IOException("streamSupplier returned null");
                }
            } catch (Exception e) {
                fail(e);
            }
            start();
        }

        @Override
        boolean isExhausted() {
            return ended;
        }

        @Override
        ByteBuffer poll() {
            try {
                int count = in.read(buffer);
                ended = count < 0;
                return ended ? null : ByteBuffer.wrap(Arrays.copyOf(buffer, count));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        void release() throws IOException {
            if (in != null) {
                in.close();
            }
        }
    }
}
