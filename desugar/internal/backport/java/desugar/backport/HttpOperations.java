package desugar.backport;

import java.io.IOException;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;

/** What an HTTP client has begun and not finished. Its shutdown waits for that, or aborts it. */
public final class HttpOperations {
    /** A future may run a user's action before ours, and that action may itself wait for the termination. So waiting also polls. */
    private static final long POLL_NANOS = 20_000_000;

    private final Set<Operation> running = new HashSet<>();
    private boolean isShutdown;
    private Throwable abortCause;

    /** Returns false after a shutdown. The operation is over when both futures are complete. */
    public synchronized boolean begin(Consumer<Throwable> abort, CompletableFuture<?> work, CompletableFuture<?> outcome) {
        if (!isShutdown) {
            add(new Operation(abort, () -> work.isDone() && outcome.isDone()), CompletableFuture.allOf(work, outcome));
        }
        return !isShutdown;
    }

    /** Adds what has come of an earlier operation, even after a shutdown. {@code end} only says when to forget it. */
    public void continueWith(Consumer<Throwable> abort, BooleanSupplier isOver, CompletableFuture<?> end) {
        Throwable cause;
        synchronized (this) {
            add(new Operation(abort, isOver), end);
            cause = abortCause;
        }
        if (cause != null) {
            abort.accept(cause);
        }
    }

    private void add(Operation operation, CompletableFuture<?> end) {
        running.add(operation);
        end.whenComplete((value, failure) -> remove(operation));
    }

    private synchronized void remove(Operation operation) {
        if (running.remove(operation) && running.isEmpty()) {
            notifyAll();
        }
    }

    public synchronized void shutdown() {
        isShutdown = true;
    }

    public void abortAll() {
        Throwable cause = new IOException("shutdownNow");
        List<Operation> all;
        synchronized (this) {
            abortCause = cause;
            all = new ArrayList<>(running);
        }
        for (Operation operation : all) {
            operation.abort.accept(cause);
        }
    }

    public synchronized boolean isTerminated() {
        return isShutdown && running.stream().allMatch(operation -> operation.isOver.getAsBoolean());
    }

    public synchronized boolean awaitTermination(Duration duration) throws InterruptedException {
        long start = System.nanoTime();
        long nanos = Math.max(TimeUnit.NANOSECONDS.convert(duration), 0);
        while (!isTerminated()) {
            long left = nanos - (System.nanoTime() - start);
            if (left <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, Math.min(left, POLL_NANOS));
        }
        return true;
    }

    /** Waits as {@code HttpClient.send} does. A failure is wrapped in one of its kind, which has the caller's stack trace. */
    public static <T> T await(CompletableFuture<T> outcome, Runnable cancel) throws IOException, InterruptedException {
        Throwable cause;
        try {
            return outcome.get();
        } catch (InterruptedException e) {
            cancel.run();
            throw e;
        } catch (ExecutionException e) {
            cause = e.getCause();
        } catch (CancellationException e) {
            cause = e;
        }
        String message = cause.getMessage();
        if (cause instanceof IllegalArgumentException) {
            throw new IllegalArgumentException(message, cause);
        }
        if (cause instanceof SecurityException) {
            throw new SecurityException(message, cause);
        }
        IOException failure = cause instanceof HttpConnectTimeoutException ? new HttpConnectTimeoutException(message)
                : cause instanceof HttpTimeoutException ? new HttpTimeoutException(message)
                : cause instanceof ConnectException ? new ConnectException(message)
                : cause instanceof SSLHandshakeException ? new SSLHandshakeException(message)
                : cause instanceof SSLException ? new SSLException(message)
                : cause instanceof ProtocolException ? new ProtocolException(message)
                : new IOException(message);
        failure.initCause(cause);
        throw failure;
    }

    private static final class Operation {
        final Consumer<Throwable> abort;
        final BooleanSupplier isOver;

        Operation(Consumer<Throwable> abort, BooleanSupplier isOver) {
            this.abort = abort;
            this.isOver = isOver;
        }
    }
}
