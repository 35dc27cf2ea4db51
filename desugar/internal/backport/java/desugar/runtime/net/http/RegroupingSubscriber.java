package desugar.runtime.net.http;

import desugar.runtime.net.http.HttpResponse.BodySubscriber;
import desugar.runtime.util.concurrent.Flow;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Cuts a body into other items, for a subscriber with a demand of its own. It asks for bytes only while that demand is unmet. */
abstract class RegroupingSubscriber<I, T> extends PullSubscription<I> implements BodySubscriber<T> {
    private final Queue<List<ByteBuffer>> received = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean subscribed = new AtomicBoolean();
    private volatile Flow.Subscription upstream;
    private volatile boolean upstreamEnded;
    private boolean requested;
    private boolean atEnd;

    RegroupingSubscriber(Flow.Subscriber<? super I> downstream) {
        super(downstream);
    }

    abstract void add(ByteBuffer bytes);

    /** Returns null if the bytes so far make no item. At the end of the body, the rest makes one. */
    abstract I take(boolean isLast);

    abstract boolean isEmpty();

    @Override
    public final void onSubscribe(Flow.Subscription subscription) {
        Objects.requireNonNull(subscription);
        if (subscribed.getAndSet(true)) {
            subscription.cancel();
            return;
        }
        upstream = subscription;
        start();
    }

    @Override
    public final void onNext(List<ByteBuffer> buffers) {
        received.add(buffers);
        drain();
    }

    @Override
    public void onError(Throwable failure) {
        fail(Objects.requireNonNull(failure));
        upstreamEnded = true;
    }

    @Override
    public final void onComplete() {
        upstreamEnded = true;
        drain();
    }

    @Override
    final boolean isExhausted() {
        atEnd = upstreamEnded;
        for (List<ByteBuffer> buffers; (buffers = received.poll()) != null; requested = false) {
            for (ByteBuffer buffer : buffers) {
                add(buffer);
            }
        }
        return atEnd && isEmpty();
    }

    @Override
    final I poll() {
        I item = take(atEnd);
        if (item == null && !atEnd && !requested) {
            requested = true;
            upstream.request(1);
        }
        return item;
    }

    @Override
    final void release() {
        if (!upstreamEnded) {
            upstream.cancel();
        }
    }

    static <T> BodySubscriber<T> ofBlocks(BodySubscriber<T> downstream, int size) {
        return new Blocks<>(downstream, size);
    }

    static <T> BodySubscriber<T> ofLines(Flow.Subscriber<? super String> downstream, Supplier<T> finisher, Charset charset, String separator) {
        if (separator != null && separator.isEmpty()) {
            throw new IllegalArgumentException("empty line separator");
        }
        CharsetDecoder decoder = charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).onUnmappableCharacter(CodingErrorAction.REPLACE);
        return new Lines<>(downstream, finisher, decoder, separator);
    }

    private static final class Blocks<T> extends RegroupingSubscriber<List<ByteBuffer>, T> {
        private final BodySubscriber<T> downstream;
        private final int size;
        private final Queue<ByteBuffer> pending = new ArrayDeque<>();
        private long pendingBytes;

        Blocks(BodySubscriber<T> downstream, int size) {
            super(downstream);
            this.downstream = downstream;
            this.size = size;
        }

        @Override
        public CompletionStage<T> getBody() {
            return downstream.getBody();
        }

        @Override
        void add(ByteBuffer bytes) {
            pending.add(bytes.slice());
            pendingBytes += bytes.remaining();
        }

        @Override
        boolean isEmpty() {
            return pendingBytes == 0;
        }

        @Override
        List<ByteBuffer> take(boolean isLast) {
            if (pendingBytes < size && !isLast) {
                return null;
            }
            List<ByteBuffer> block = new ArrayList<>();
            for (int wanted = (int) Math.min(size, pendingBytes); wanted > 0; ) {
                ByteBuffer first = pending.element();
                int count = Math.min(wanted, first.remaining());
                ByteBuffer part = first.slice();
                part.limit(count);
                block.add(part);
                if (!first.position(first.position() + count).hasRemaining()) {
                    pending.remove();
                }
                wanted -= count;
                pendingBytes -= count;
            }
            return Collections.unmodifiableList(block);
        }
    }

    private static final class Lines<T> extends RegroupingSubscriber<String, T> {
        private final CompletableFuture<T> body = new CompletableFuture<>();
        private final Supplier<T> finisher;
        private final CharsetDecoder decoder;

        /** Null stands for those of {@code BufferedReader}. */
        private final String separator;

        private final CharBuffer decoded = CharBuffer.allocate(1024);
        private final StringBuilder text = new StringBuilder();
        private ByteBuffer undecoded = ByteBuffer.allocate(0);
        private boolean flushed;

        /** The next line starts here in the text, and has no separator before {@code searched}. */
        private int start;
        private int searched;

        Lines(Flow.Subscriber<? super String> downstream, Supplier<T> finisher, CharsetDecoder decoder, String separator) {
            super(downstream);
            this.finisher = finisher;
            this.decoder = decoder;
            this.separator = separator;
        }

        @Override
        public CompletionStage<T> getBody() {
            return body;
        }

        @Override
        public void onError(Throwable failure) {
            super.onError(failure);
            body.completeExceptionally(failure);
        }

        @Override
        void ended(Throwable cause) {
            try {
                if (cause == null) {
                    body.complete(finisher.get());
                } else {
                    body.completeExceptionally(cause);
                }
            } catch (Throwable e) {
                body.completeExceptionally(e);
            }
        }

        @Override
        void add(ByteBuffer bytes) {
            undecoded = undecoded.hasRemaining() ? ByteBuffer.allocate(undecoded.remaining() + bytes.remaining()).put(undecoded).put(bytes).flip() : bytes;
        }

        @Override
        boolean isEmpty() {
            return start == text.length() && !undecoded.hasRemaining();
        }

        @Override
        String take(boolean isLast) {
            String line = nextLine();
            while (line == null && !flushed) {
                text.delete(0, start);
                searched -= start;
                start = 0;
                CoderResult result = decoder.decode(undecoded, decoded.clear(), isLast);
                flushed = isLast && result.isUnderflow() && decoder.flush(decoded).isUnderflow();
                text.append(decoded.array(), 0, decoded.position());
                line = nextLine();
                if (result.isUnderflow()) {
                    break;
                }
            }
            return line == null && flushed && start < text.length() ? cut(text.length(), 0) : line;
        }

        private String nextLine() {
            if (separator != null) {
                int end = text.indexOf(separator, searched);
                searched = Math.max(start, text.length() - separator.length() + 1);
                return end < 0 ? null : cut(end, separator.length());
            }
            for (; searched < text.length(); searched++) {
                char c = text.charAt(searched);
                boolean hasNext = searched + 1 < text.length();
                if (c == '\r' && !hasNext && !flushed) {
                    break; // A line feed may follow.
                }
                if (c == '\r' || c == '\n') {
                    return cut(searched, c == '\r' && hasNext && text.charAt(searched + 1) == '\n' ? 2 : 1);
                }
            }
            return null;
        }

        private String cut(int end, int separatorLength) {
            String line = text.substring(start, end);
            start = searched = end + separatorLength;
            return line;
        }
    }
}
