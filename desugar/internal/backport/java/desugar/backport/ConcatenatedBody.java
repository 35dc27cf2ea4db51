package desugar.backport;

import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.Flow;

/** Publishes several bodies, one after the other. Demand that one leaves unmet passes to the next. */
public final class ConcatenatedBody implements BodyPublisher {
    private final BodyPublisher[] parts;

    private ConcatenatedBody(BodyPublisher[] parts) {
        this.parts = parts;
    }

    public static BodyPublisher of(BodyPublisher[] publishers) {
        BodyPublisher[] parts = publishers.clone();
        for (BodyPublisher part : parts) {
            Objects.requireNonNull(part);
        }
        return parts.length == 0 ? BodyPublishers.noBody() : parts.length == 1 ? parts[0] : new ConcatenatedBody(parts);
    }

    @Override
    public long contentLength() {
        long sum = 0;
        for (BodyPublisher part : parts) {
            long length = part.contentLength();
            sum += length;
            if (length < 0 || sum < 0) {
                return -1;
            }
        }
        return sum;
    }

    @Override
    public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
        subscriber.onSubscribe(new Relay(subscriber));
    }

    /** Its state is guarded by itself, and neither side is called under that lock. */
    private final class Relay implements Flow.Subscription, Flow.Subscriber<ByteBuffer> {
        private final Flow.Subscriber<? super ByteBuffer> downstream;
        private Flow.Subscription current;
        private int next;
        private boolean isBetweenParts = true;
        private long demand;

        /** The part of the demand that the current subscription has not been told of. */
        private long untold;

        private boolean advancing;
        private boolean cancelled;
        private boolean ended;

        Relay(Flow.Subscriber<? super ByteBuffer> downstream) {
            this.downstream = downstream;
        }

        @Override
        public void request(long count) {
            if (count <= 0) {
                onError(new IllegalArgumentException("non-positive subscription request: " + count));
                cancel();
                return;
            }
            synchronized (this) {
                demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
                untold = untold + count < 0 ? Long.MAX_VALUE : untold + count;
            }
            advance();
        }

        @Override
        public void cancel() {
            Flow.Subscription subscription;
            synchronized (this) {
                cancelled = true;
                subscription = current;
                current = null;
            }
            if (subscription != null) {
                subscription.cancel();
            }
        }

        /** One thread at a time does this, in a loop, so that parts which complete at once do not deepen the stack. */
        private void advance() {
            synchronized (this) {
                if (advancing) {
                    return;
                }
                advancing = true;
            }
            try {
                for (Runnable step = nextStep(); step != null; step = nextStep()) {
                    step.run();
                }
            } catch (Throwable e) {
                onError(e);
                cancel();
            }
        }

        private synchronized Runnable nextStep() {
            if (!cancelled && !ended && isBetweenParts) {
                isBetweenParts = false;
                ended = next == parts.length;
                BodyPublisher part = ended ? null : parts[next++];
                return ended ? downstream::onComplete : () -> part.subscribe(this);
            }
            if (!ended && current != null && untold > 0) {
                Flow.Subscription subscription = current;
                long count = untold;
                untold = 0;
                return () -> subscription.request(count);
            }
            advancing = false;
            return null;
        }

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            boolean isWanted;
            synchronized (this) {
                isWanted = !cancelled;
                current = isWanted ? subscription : null;
                untold = demand;
            }
            if (isWanted) {
                advance();
            } else {
                subscription.cancel();
            }
        }

        @Override
        public void onNext(ByteBuffer buffer) {
            synchronized (this) {
                if (ended) {
                    return;
                }
                demand--;
            }
            downstream.onNext(buffer);
        }

        @Override
        public void onError(Throwable failure) {
            Objects.requireNonNull(failure);
            synchronized (this) {
                if (ended || cancelled) {
                    return;
                }
                ended = true;
            }
            downstream.onError(failure);
        }

        @Override
        public void onComplete() {
            synchronized (this) {
                current = null;
                isBetweenParts = true;
            }
            advance();
        }
    }
}
