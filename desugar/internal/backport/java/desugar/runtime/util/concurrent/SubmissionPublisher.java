package desugar.runtime.util.concurrent;

import desugar.backport.Replaces;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Gives each subscriber a bounded buffer, which a task of the executor drains while there is demand. */
@Replaces(java.util.concurrent.SubmissionPublisher.class)
public class SubmissionPublisher<T> implements Flow.Publisher<T>, AutoCloseable {
    private static final int LARGEST_CAPACITY = 1 << 30;
    private static final long FOREVER = Long.MAX_VALUE;

    private final Executor executor;
    private final int capacity;
    private final BiConsumer<? super Flow.Subscriber<? super T>, ? super Throwable> handler;
    private final List<Buffer> buffers = new CopyOnWriteArrayList<>();

    /** Producers hold this while they publish, so that all subscribers see the items in one order. */
    private final Object publishing = new Object();

    private volatile boolean closed;
    private volatile Throwable closedException;

    public SubmissionPublisher(Executor executor, int maxBufferCapacity, BiConsumer<? super Flow.Subscriber<? super T>, ? super Throwable> handler) {
        this.executor = Objects.requireNonNull(executor);
        if (maxBufferCapacity <= 0) {
            throw new IllegalArgumentException("capacity must be positive");
        }
        this.capacity = Integer.highestOneBit(Math.min(maxBufferCapacity, LARGEST_CAPACITY) * 2 - 1);
        this.handler = handler;
    }

    public SubmissionPublisher(Executor executor, int maxBufferCapacity) {
        this(executor, maxBufferCapacity, null);
    }

    public SubmissionPublisher() {
        this(defaultExecutor(), Flow.defaultBufferSize(), null);
    }

    /** A common pool that was configured to have no threads would never run a task. */
    private static Executor defaultExecutor() {
        boolean hasThreads = Integer.getInteger("java.util.concurrent.ForkJoinPool.common.parallelism", 1) != 0;
        return hasThreads ? ForkJoinPool.commonPool() : CompletableFuture::runAsync;
    }

    @Override
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        Objects.requireNonNull(subscriber);
        synchronized (publishing) {
            Buffer buffer = bufferOf(subscriber);
            if (buffer != null) {
                buffer.fail(new IllegalStateException("Duplicate subscribe"));
                return;
            }
            buffer = new Buffer(subscriber);
            if (closed) {
                buffer.end(closedException);
            } else {
                buffers.add(buffer);
                buffer.schedule();
            }
        }
    }

    private Buffer bufferOf(Flow.Subscriber<? super T> subscriber) {
        for (Buffer buffer : buffers) {
            if (subscriber.equals(buffer.subscriber)) {
                return buffer;
            }
        }
        return null;
    }

    public int submit(T item) {
        return publish(item, FOREVER, null);
    }

    public int offer(T item, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        return publish(item, 0, onDrop);
    }

    public int offer(T item, long timeout, TimeUnit unit, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        return publish(item, Math.min(unit.toNanos(timeout), FOREVER - 1), onDrop);
    }

    /** Returns the largest lag, or the negated number of subscribers that did not get the item. */
    private int publish(T item, long nanos, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        Objects.requireNonNull(item);
        synchronized (publishing) {
            if (closed) {
                throw new IllegalStateException("Closed");
            }
            // Subscribers with room get the item first, so that a slow one does not delay it for them.
            int largestLag = 0;
            List<Buffer> saturated = null;
            for (Buffer buffer : buffers) {
                int lag = buffer.offer(item);
                if (lag < 0) {
                    saturated = saturated == null ? new ArrayList<>() : saturated;
                    saturated.add(buffer);
                }
                largestLag = Math.max(largestLag, lag);
            }
            if (saturated == null) {
                return largestLag;
            }
            int drops = 0;
            for (Buffer buffer : saturated) {
                buffer.awaitRoom(nanos);
                int lag = buffer.offer(item);
                if (lag < 0 && onDrop != null && onDrop.test(buffer.subscriber, item)) {
                    lag = buffer.offer(item);
                }
                drops += lag < 0 ? 1 : 0;
                largestLag = Math.max(largestLag, lag);
            }
            return drops > 0 ? -drops : largestLag;
        }
    }

    @Override
    public void close() {
        end(null);
    }

    public void closeExceptionally(Throwable error) {
        end(Objects.requireNonNull(error));
    }

    private void end(Throwable error) {
        List<Buffer> remaining;
        synchronized (publishing) {
            if (closed) {
                return;
            }
            closedException = error;
            closed = true;
            remaining = new ArrayList<>(buffers);
            buffers.clear();
        }
        for (Buffer buffer : remaining) {
            buffer.end(error);
        }
    }

    public boolean isClosed() {
        return closed;
    }

    public Throwable getClosedException() {
        return closedException;
    }

    public boolean hasSubscribers() {
        return !buffers.isEmpty();
    }

    public int getNumberOfSubscribers() {
        return buffers.size();
    }

    public Executor getExecutor() {
        return executor;
    }

    public int getMaxBufferCapacity() {
        return capacity;
    }

    public List<Flow.Subscriber<? super T>> getSubscribers() {
        List<Flow.Subscriber<? super T>> subscribers = new ArrayList<>();
        for (Buffer buffer : buffers) {
            subscribers.add(buffer.subscriber);
        }
        return subscribers;
    }

    public boolean isSubscribed(Flow.Subscriber<? super T> subscriber) {
        return bufferOf(Objects.requireNonNull(subscriber)) != null;
    }

    public long estimateMinimumDemand() {
        long least = Long.MAX_VALUE;
        boolean found = false;
        for (Buffer buffer : buffers) {
            synchronized (buffer.items) {
                least = Math.min(least, buffer.demand - buffer.items.size());
            }
            found = true;
        }
        return found ? least : 0;
    }

    public int estimateMaximumLag() {
        int largest = 0;
        for (Buffer buffer : buffers) {
            synchronized (buffer.items) {
                largest = Math.max(largest, buffer.items.size());
            }
        }
        return largest;
    }

    public CompletableFuture<Void> consume(Consumer<? super T> consumer) {
        Objects.requireNonNull(consumer);
        CompletableFuture<Void> done = new CompletableFuture<>();
        subscribe(new Flow.Subscriber<T>() {
            @Override
            public void onSubscribe(Flow.Subscription subscription) {
                done.whenComplete((nothing, failure) -> subscription.cancel());
                subscription.request(Long.MAX_VALUE);
            }

            @Override
            public void onNext(T item) {
                try {
                    consumer.accept(item);
                } catch (Throwable e) {
                    done.completeExceptionally(e);
                }
            }

            @Override
            public void onError(Throwable failure) {
                done.completeExceptionally(failure);
            }

            @Override
            public void onComplete() {
                done.complete(null);
            }
        });
        return done;
    }

    /** One subscription. Its state is guarded by {@code items}, and the subscriber is never called under that lock. */
    private final class Buffer implements Flow.Subscription, Runnable {
        final Flow.Subscriber<? super T> subscriber;
        final ArrayDeque<T> items = new ArrayDeque<>();
        long demand;
        private boolean subscribed;
        private boolean scheduled;
        private boolean completing;
        private boolean producerWaits;

        /** No more items are taken or delivered. */
        private boolean stopped;

        /** The subscriber has yet to be told of this. */
        private Throwable error;

        Buffer(Flow.Subscriber<? super T> subscriber) {
            this.subscriber = subscriber;
        }

        /** Returns the lag with this item, 0 if the subscription is over, or -1 if there is no room. */
        int offer(T item) {
            int lag;
            synchronized (items) {
                if (stopped) {
                    return 0;
                }
                if (items.size() == capacity) {
                    return -1;
                }
                items.add(item);
                lag = items.size();
                if (scheduled || demand == 0) {
                    return lag;
                }
            }
            schedule();
            return lag;
        }

        /** An interrupt ends only a timed wait, and stays set. The producer may be a worker of the pool that has to make the room. */
        void awaitRoom(long nanos) {
            long start = System.nanoTime();
            ForkJoinPool.ManagedBlocker blocker = new ForkJoinPool.ManagedBlocker() {
                @Override
                public boolean isReleasable() {
                    synchronized (items) {
                        return stopped || items.size() < capacity || System.nanoTime() - start >= nanos;
                    }
                }

                @Override
                public boolean block() throws InterruptedException {
                    synchronized (items) {
                        if (!isReleasable()) {
                            producerWaits = true;
                            TimeUnit.NANOSECONDS.timedWait(items, nanos - (System.nanoTime() - start));
                        }
                        return isReleasable();
                    }
                }
            };
            boolean interrupted = false;
            while (nanos > 0 && !blocker.isReleasable() && (nanos == FOREVER || !interrupted)) {
                try {
                    ForkJoinPool.managedBlock(blocker);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }

        @Override
        public void request(long count) {
            if (count <= 0) {
                fail(new IllegalArgumentException("non-positive subscription request"));
                return;
            }
            synchronized (items) {
                demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
                if (scheduled || items.isEmpty()) {
                    return;
                }
            }
            schedule();
        }

        @Override
        public void cancel() {
            stop(null);
        }

        void end(Throwable failure) {
            if (failure != null) {
                fail(failure);
                return;
            }
            synchronized (items) {
                completing = true;
            }
            schedule();
        }

        void fail(Throwable failure) {
            if (stop(failure)) {
                schedule();
            }
        }

        private boolean stop(Throwable failure) {
            synchronized (items) {
                if (stopped) {
                    return false;
                }
                stopped = true;
                error = failure;
                items.clear();
                items.notifyAll();
            }
            buffers.remove(this);
            return true;
        }

        void schedule() {
            synchronized (items) {
                if (scheduled || stopped && error == null) {
                    return;
                }
                scheduled = true;
            }
            try {
                executor.execute(this);
            } catch (RuntimeException | Error rejected) {
                cancel();
                throw rejected;
            }
        }

        @Override
        public void run() {
            if (!subscribed) {
                subscribed = true;
                try {
                    subscriber.onSubscribe(this);
                } catch (Throwable e) {
                    stop(e);
                }
            }
            Throwable failure;
            while (true) {
                T item;
                synchronized (items) {
                    failure = error;
                    error = null;
                    if (failure != null || completing && !stopped && items.isEmpty()) {
                        stopped = true;
                        break;
                    }
                    if (demand == 0 || items.isEmpty()) {
                        scheduled = false;
                        return;
                    }
                    demand--;
                    item = items.remove();
                    if (producerWaits) {
                        producerWaits = false;
                        items.notifyAll();
                    }
                }
                deliver(item);
            }
            try {
                if (failure == null) {
                    subscriber.onComplete();
                } else {
                    subscriber.onError(failure);
                }
            } catch (Throwable ignored) {
                // The subscription is over, so nobody is left to tell.
            }
        }

        private void deliver(T item) {
            try {
                subscriber.onNext(item);
            } catch (Throwable e) {
                try {
                    if (handler != null) {
                        handler.accept(subscriber, e);
                    }
                } catch (Throwable ignored) {
                    // The subscriber is told of the first failure.
                }
                stop(e);
            }
        }
    }
}
