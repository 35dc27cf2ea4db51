package desugar.runtime.net.http;

import desugar.runtime.net.http.HttpResponse.BodySubscriber;
import desugar.runtime.util.concurrent.Flow;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;

/** The base of the built-in body subscribers, with the simple ones. Its getBody never blocks, so the client may call it on any thread. */
abstract class ResponseBody<T> implements BodySubscriber<T> {
    final CompletableFuture<T> body = new CompletableFuture<>();
    private final AtomicReference<Flow.Subscription> subscription = new AtomicReference<>();

    void start(Flow.Subscription first) {
        first.request(Long.MAX_VALUE);
    }

    /** Returns null before onSubscribe. */
    final Flow.Subscription subscription() {
        return subscription.get();
    }

    @Override
    public final void onSubscribe(Flow.Subscription offered) {
        if (subscription.compareAndSet(null, Objects.requireNonNull(offered))) {
            start(offered);
        } else {
            offered.cancel();
        }
    }

    @Override
    public void onError(Throwable failure) {
        body.completeExceptionally(failure);
    }

    @Override
    public CompletionStage<T> getBody() {
        return body;
    }

    static <T> BodySubscriber<T> replacing(T value) {
        return new ResponseBody<T>() {
            @Override
            public void onNext(List<ByteBuffer> buffers) {
                Objects.requireNonNull(buffers);
            }

            @Override
            public void onComplete() {
                body.complete(value);
            }
        };
    }

    static <T> BodySubscriber<T> collecting(Function<byte[], T> finisher) {
        return new ResponseBody<T>() {
            private final List<ByteBuffer> received = new ArrayList<>();

            @Override
            public void onNext(List<ByteBuffer> buffers) {
                received.addAll(buffers);
            }

            @Override
            public void onComplete() {
                try {
                    byte[] bytes = join(received);
                    received.clear();
                    body.complete(finisher.apply(bytes));
                } catch (RuntimeException | OutOfMemoryError e) {
                    onError(e);
                }
            }
        };
    }

    private static byte[] join(List<ByteBuffer> buffers) {
        int size = 0;
        for (ByteBuffer buffer : buffers) {
            size = Math.addExact(size, buffer.remaining());
        }
        ByteBuffer joined = ByteBuffer.allocate(size);
        for (ByteBuffer buffer : buffers) {
            joined.put(buffer);
        }
        return joined.array();
    }

    static BodySubscriber<Void> consuming(Consumer<Optional<byte[]>> consumer) {
        return new ResponseBody<Void>() {
            @Override
            public void onNext(List<ByteBuffer> buffers) {
                for (ByteBuffer buffer : buffers) {
                    byte[] bytes = new byte[buffer.remaining()];
                    buffer.get(bytes);
                    consumer.accept(Optional.of(bytes));
                }
            }

            @Override
            public void onComplete() {
                consumer.accept(Optional.empty());
                body.complete(null);
            }
        };
    }

    static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodySubscriber<T> forwarding(S subscriber, Function<? super S, ? extends T> finisher) {
        return new ResponseBody<T>() {
            @Override
            void start(Flow.Subscription first) {
                subscriber.onSubscribe(first);
            }

            @Override
            public void onNext(List<ByteBuffer> buffers) {
                Objects.requireNonNull(buffers);
                try {
                    subscriber.onNext(buffers);
                } catch (Throwable e) {
                    subscription().cancel();
                    onError(e);
                }
            }

            @Override
            public void onError(Throwable failure) {
                Objects.requireNonNull(failure);
                try {
                    subscriber.onError(failure);
                } finally {
                    super.onError(failure);
                }
            }

            @Override
            public void onComplete() {
                try {
                    subscriber.onComplete();
                } finally {
                    try {
                        body.complete(finisher.apply(subscriber));
                    } catch (Throwable e) {
                        body.completeExceptionally(e);
                    }
                }
            }
        };
    }

    /** The result is no ResponseBody, since the mapper may block in getBody. */
    static <T, U> BodySubscriber<U> mapping(BodySubscriber<T> upstream, Function<? super T, ? extends U> mapper) {
        return new BodySubscriber<U>() {
            @Override
            public CompletionStage<U> getBody() {
                return upstream.getBody().thenApply(mapper);
            }

            @Override
            public void onSubscribe(Flow.Subscription subscription) {
                upstream.onSubscribe(Objects.requireNonNull(subscription));
            }

            @Override
            public void onNext(List<ByteBuffer> buffers) {
                upstream.onNext(buffers);
            }

            @Override
            public void onError(Throwable failure) {
                upstream.onError(failure);
            }

            @Override
            public void onComplete() {
                upstream.onComplete();
            }
        };
    }
}
