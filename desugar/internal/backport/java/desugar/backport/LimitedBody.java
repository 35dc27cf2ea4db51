package desugar.backport;

import java.io.IOException;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodySubscriber;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;

/** Fails a response's body when it exceeds a capacity. */
public final class LimitedBody<T> implements BodySubscriber<T> {
    private final BodySubscriber<T> downstream;
    private final long capacity;
    private Flow.Subscription subscription;
    private long received;
    private boolean ended;

    private LimitedBody(BodySubscriber<T> downstream, long capacity) {
        this.downstream = downstream;
        this.capacity = capacity;
    }

    public static <T> BodyHandler<T> handler(BodyHandler<T> downstream, long capacity) {
        check(downstream, capacity);
        return info -> subscriber(downstream.apply(info), capacity);
    }

    public static <T> BodySubscriber<T> subscriber(BodySubscriber<T> downstream, long capacity) {
        check(downstream, capacity);
        return new LimitedBody<>(downstream, capacity);
    }

    private static void check(Object downstream, long capacity) {
        Objects.requireNonNull(downstream);
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity must not be negative: " + capacity);
        }
    }

    @Override
    public CompletionStage<T> getBody() {
        return downstream.getBody();
    }

    @Override
    public void onSubscribe(Flow.Subscription offered) {
        Objects.requireNonNull(offered);
        if (subscription != null) {
            offered.cancel();
            return;
        }
        subscription = offered;
        downstream.onSubscribe(offered);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        for (ByteBuffer buffer : buffers) {
            received += buffer.remaining();
        }
        if (ended) {
            return;
        }
        if (received <= capacity) {
            downstream.onNext(buffers);
        } else {
            onError(new IOException("body exceeds capacity: " + capacity));
            subscription.cancel();
        }
    }

    @Override
    public void onError(Throwable failure) {
        Objects.requireNonNull(failure);
        if (!ended) {
            ended = true;
            downstream.onError(failure);
        }
    }

    @Override
    public void onComplete() {
        if (!ended) {
            ended = true;
            downstream.onComplete();
        }
    }
}
