package desugar.runtime.net.http;

import desugar.runtime.util.concurrent.Flow;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Offers a body as an input stream. It asks for the next item when the reader starts on the current one. */
final class StreamSubscriber extends ResponseBody<InputStream> {
    private final Input input = new Input();

    /** This guards the fields below. The subscription is never called under it. */
    private final ArrayDeque<ByteBuffer> received = new ArrayDeque<>();

    private boolean requested = true;
    private boolean complete;
    private boolean closed;
    private Throwable failure;

    StreamSubscriber() {
        body.complete(input);
    }

    static HttpResponse.BodySubscriber<Stream<String>> ofLines(Charset charset) {
        StreamSubscriber bytes = new StreamSubscriber();
        // Closing the reader would wait for a thread that is blocked in it.
        return mapping(bytes, in -> new BufferedReader(new InputStreamReader(in, charset)).lines().onClose(bytes.input::close));
    }

    @Override
    void start(Flow.Subscription first) {
        boolean wanted;
        synchronized (received) {
            wanted = !closed;
        }
        if (wanted) {
            first.request(1);
        } else {
            first.cancel();
        }
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        synchronized (received) {
            for (ByteBuffer buffer : buffers) {
                if (buffer.hasRemaining() && !closed) {
                    received.add(buffer);
                }
            }
            requested = false;
            received.notifyAll();
        }
    }

    @Override
    public void onError(Throwable cause) {
        Objects.requireNonNull(cause);
        synchronized (received) {
            failure = failure == null ? cause : failure;
            received.notifyAll();
        }
    }

    @Override
    public void onComplete() {
        synchronized (received) {
            complete = true;
            received.notifyAll();
        }
    }

    private final class Input extends InputStream {
        private ByteBuffer current = ByteBuffer.allocate(0);

        /** Makes {@code current} hold bytes, and returns false at the end of the body. */
        private boolean fill() throws IOException {
            while (true) {
                boolean requests;
                synchronized (received) {
                    if (closed) {
                        throw new IOException("closed", failure);
                    }
                    if (current.hasRemaining()) {
                        return true;
                    }
                    if (!received.isEmpty()) {
                        current = received.remove();
                    } else if (failure != null) {
                        throw new IOException("closed", failure);
                    } else if (complete) {
                        return false;
                    } else if (requested) {
                        try {
                            received.wait();
                            continue;
                        } catch (InterruptedException e) {
                            failure = e;
                            break;
                        }
                    }
                    requests = received.isEmpty() && !requested && !complete;
                    requested |= requests;
                }
                if (requests) {
                    subscription().request(1);
                }
            }
            close();
            Thread.currentThread().interrupt();
            throw new IOException(failure);
        }

        @Override
        public int read() throws IOException {
            return fill() ? current.get() & 0xff : -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            if (length == 0) {
                return 0;
            }
            if (!fill()) {
                return -1;
            }
            int count = Math.min(length, current.remaining());
            current.get(bytes, offset, count);
            return count;
        }

        @Override
        public int available() {
            synchronized (received) {
                return closed ? 0 : current.remaining() + (received.isEmpty() ? 0 : received.element().remaining());
            }
        }

        @Override
        public void close() {
            synchronized (received) {
                if (closed) {
                    return;
                }
                closed = true;
                received.clear();
                received.notifyAll();
            }
            if (subscription() != null) {
                subscription().cancel();
            }
        }
    }
}
