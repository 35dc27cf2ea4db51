package desugar.runtime.net.http;

import desugar.runtime.util.concurrent.Flow;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A subscription that pulls items from its subclass as the subscriber asks for them. Whichever thread finds it idle
 * does the work, also that which other threads or nested calls add meanwhile. So signals neither overlap nor recurse.
 */
abstract class PullSubscription<T> implements Flow.Subscription {
    private final Flow.Subscriber<? super T> subscriber;
    private final AtomicLong demand = new AtomicLong();

    /** Counts the calls of {@link #drain} that are yet to be served. It starts at one, which holds back signals during onSubscribe. */
    private final AtomicInteger calls = new AtomicInteger(1);

    private volatile boolean cancelled;
    private volatile Throwable failure;
    private boolean done;

    PullSubscription(Flow.Subscriber<? super T> subscriber) {
        this.subscriber = Objects.requireNonNull(subscriber);
    }

    /** Returns null if no item is ready. */
    abstract T poll();

    abstract boolean isExhausted();

    /** Is called once, before the last signal or after a cancellation. */
    void release() throws Exception {}

    /** Is called after the last signal, with null if that was onComplete. */
    void ended(Throwable cause) {}

    final void start() {
        subscriber.onSubscribe(this);
        serve();
    }

    @Override
    public final void request(long count) {
        if (count <= 0) {
            fail(new IllegalArgumentException("non-positive subscription request: " + count));
        } else {
            demand.accumulateAndGet(count, (old, more) -> old + more < 0 ? Long.MAX_VALUE : old + more);
            drain();
        }
    }

    @Override
    public void cancel() {
        cancelled = true;
        drain();
    }

    final void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        drain();
    }

    final void drain() {
        if (calls.getAndIncrement() == 0) {
            serve();
        }
    }

    private void serve() {
        for (int seen = 1; seen != 0; seen = calls.addAndGet(-seen)) {
            if (!done && emit()) {
                done = true;
                end();
            }
        }
    }

    /** Returns whether the subscription is over. */
    private boolean emit() {
        try {
            while (!cancelled && failure == null && !isExhausted()) {
                T item = demand.get() == 0 ? null : poll();
                if (item == null) {
                    return isExhausted();
                }
                demand.decrementAndGet();
                subscriber.onNext(item);
            }
        } catch (Throwable e) {
            failure = e;
        }
        return true;
    }

    private void end() {
        Throwable cause = failure;
        try {
            release();
        } catch (Exception e) {
            cause = cause == null ? e : cause;
        }
        if (cancelled) {
            return;
        }
        try {
            if (cause == null) {
                subscriber.onComplete();
            } else {
                subscriber.onError(cause);
            }
        } catch (Throwable e) {
            cause = cause == null ? e : cause;
        }
        ended(cause);
    }
}
