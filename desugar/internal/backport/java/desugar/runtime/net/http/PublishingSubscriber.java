package desugar.runtime.net.http;

import desugar.runtime.util.concurrent.Flow;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Offers a body as a publisher, for one subscriber. That one gets the client's own subscription. */
final class PublishingSubscriber extends ResponseBody<Flow.Publisher<List<ByteBuffer>>> {
    private final AtomicBoolean taken = new AtomicBoolean();

    /** Completes after the subscriber's onSubscribe. The end of the body needs no demand, so it may have to wait for that. */
    private final CompletableFuture<Flow.Subscriber<? super List<ByteBuffer>>> subscribed = new CompletableFuture<>();

    private volatile Flow.Subscriber<? super List<ByteBuffer>> downstream;

    @Override
    void start(Flow.Subscription first) {
        body.complete(this::subscribe);
    }

    private void subscribe(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
        Objects.requireNonNull(subscriber, "subscriber must not be null");
        if (taken.getAndSet(true)) {
            subscriber.onSubscribe(new Flow.Subscription() {
                @Override
                public void request(long count) {}

                @Override
                public void cancel() {}
            });
            subscriber.onError(new IllegalStateException("This publisher has already one subscriber"));
            return;
        }
        downstream = subscriber;
        try {
            synchronized (taken) { // An item must not overtake the return from onSubscribe.
                subscriber.onSubscribe(subscription());
            }
        } catch (Throwable e) {
            subscription().cancel();
            subscriber.onError(e);
            return;
        }
        subscribed.complete(subscriber);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        Objects.requireNonNull(buffers);
        synchronized (taken) {
            if (downstream == null) {
                throw new IllegalStateException("onNext called before onSubscribe");
            }
            downstream.onNext(buffers);
        }
    }

    @Override
    public void onError(Throwable failure) {
        super.onError(failure);
        subscribed.thenAccept(subscriber -> subscriber.onError(failure));
    }

    @Override
    public void onComplete() {
        if (subscription() == null) {
            body.completeExceptionally(new IllegalStateException("onComplete called before onSubscribe"));
        }
        subscribed.thenAccept(Flow.Subscriber::onComplete);
    }
}
