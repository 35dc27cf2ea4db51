package desugar.runtime.util.concurrent;

import desugar.backport.Replaces;

/** The interfaces of Reactive Streams. */
@Replaces(value = java.util.concurrent.Flow.class, downTo = 5)
public final class Flow {
    private Flow() {}

    public static int defaultBufferSize() {
        return 256;
    }

    public interface Publisher<T> {
        void subscribe(Subscriber<? super T> subscriber);
    }

    public interface Subscriber<T> {
        void onSubscribe(Subscription subscription);

        void onNext(T item);

        void onError(Throwable failure);

        void onComplete();
    }

    public interface Subscription {
        void request(long count);

        void cancel();
    }

    public interface Processor<T, R> extends Subscriber<T>, Publisher<R> {}
}
