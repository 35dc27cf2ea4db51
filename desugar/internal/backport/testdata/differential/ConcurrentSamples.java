import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

/** Samples of futures, executors and atomics. */
final class ConcurrentSamples {
    private static final long SOON = 1;
    private static final long NEVER = 1000000;

    private static boolean awaited;
    private static boolean neverPending;

    static void register() {
        Samples.type("CompletableFuture", d -> future(d));
        Samples.type("CompletionStage", d -> future(d));
        Samples.type("Future", d -> d.oneIn(3) ? future(d) : d.oneIn(2) ? task(d) : forkJoinTask(d));
        Samples.type("Executor", d -> (Executor) task -> task.run());
        Samples.type("TimeUnit", d -> TimeUnit.MILLISECONDS);
        Samples.type("ExecutorService", d -> {
            if (d.oneIn(8)) {
                return commonPool();
            }
            ExecutorService service = new java.util.concurrent.ThreadPoolExecutor(0, 1, 1, TimeUnit.MILLISECONDS, new LinkedBlockingDeque<>());
            service.submit(() -> CollectionProbes.all(CollectionProbes.act(() -> Thread.sleep(1))));
            return service;
        });
        Samples.describer("Executor", executor -> "Executor");
        Samples.describer("ExecutorService", service -> (service == commonPool() ? "common, " : "") + "terminated " + ((ExecutorService) service).isTerminated());
        Samples.describer("ForkJoinTask", task -> "done " + ((Future<?>) task).isDone());
        Samples.describer("FutureTask", task -> state((Future<?>) task));
        Samples.describer("CompletableFuture", future -> state((Future<?>) future));

        // Whether a result is still to come must not depend on timing: a pending future is either awaited or never completed.
        Samples.arguments("CompletableFuture\\.(orTimeout|completeOnTimeout)\\(.*", d -> {
            Object[] arguments = CollectionSamples.arguments(d);
            arguments[arguments.length - 2] = d.oneIn(2) ? SOON : NEVER;
            awaited = arguments[arguments.length - 2].equals(SOON);
            return arguments;
        });
        Samples.result("CompletableFuture\\.(orTimeout|completeOnTimeout)\\(.*", future -> awaited ? await(future) : Samples.describe(future));
        Samples.result("CompletableFuture\\.completeAsync\\(.*", future -> await(future));
        Samples.arguments("Complet(ableFuture|ionStage)\\.exceptionally\\w*Async\\(Function\\)", d -> {
            neverPending = true;
            Object[] arguments = CollectionSamples.arguments(d);
            neverPending = false;
            return arguments;
        });
        Samples.result("Complet(ableFuture|ionStage)\\.exceptionally\\w*Async\\(Function\\)", future -> await(future));
        Samples.result("CompletableFuture\\.(delayed|default)Executor\\(.*", executor -> {
            FutureTask<String> task = new FutureTask<>(() -> "ran in a daemon: " + Thread.currentThread().isDaemon());
            ((Executor) executor).execute(task);
            return task.get(1, TimeUnit.MINUTES);
        });

        Samples.type("AtomicBoolean", d -> new AtomicBoolean(d.oneIn(2)));
        Samples.type("AtomicInteger", d -> new AtomicInteger(d.between(0, 2)));
        Samples.type("AtomicLong", d -> new AtomicLong(d.between(0, 2)));
        Samples.type("AtomicReference", d -> new AtomicReference<>(d.pick("a", "b", new String("a"), null)));
        Samples.type("AtomicIntegerArray", d -> new AtomicIntegerArray(new int[] {0, 1, d.between(0, 2)}));
        Samples.type("AtomicLongArray", d -> new AtomicLongArray(new long[] {0, 1, d.between(0, 2)}));
        Samples.type("AtomicReferenceArray", d -> new AtomicReferenceArray<>(new Object[] {"a", null, d.pick("b", new String("b"))}));
        Samples.type("AtomicIntegerFieldUpdater", d -> AtomicIntegerFieldUpdater.newUpdater(Fields.class, "small"));
        Samples.type("AtomicLongFieldUpdater", d -> AtomicLongFieldUpdater.newUpdater(Fields.class, "large"));
        Samples.type("AtomicReferenceFieldUpdater", d -> AtomicReferenceFieldUpdater.newUpdater(Fields.class, Object.class, "reference"));
        for (String type : new String[] {"Integer", "Long", "Reference"}) {
            Samples.describer("Atomic" + type + "FieldUpdater", updater -> "Updater");
        }
        Samples.arguments("Atomic\\w+FieldUpdater\\..*", d -> {
            Object[] arguments = CollectionSamples.arguments(d);
            arguments[1] = d.oneIn(8) ? arguments[1] : new Fields();
            return arguments;
        });
    }

    private static ExecutorService commonPool() {
        try {
            return ForkJoinPool.commonPool();
        } catch (NoSuchMethodError onJava7) {
            return null;
        }
    }

    private static CompletableFuture<Object> future(Draw d) {
        CompletableFuture<Object> future = new CompletableFuture<>();
        switch (d.between(neverPending ? 1 : 0, 5)) {
            case 0:
                break;
            case 1:
                future.completeExceptionally(new IllegalArgumentException("direct"));
                break;
            case 2:
                future.completeExceptionally(new CompletionException(new IllegalArgumentException("wrapped")));
                break;
            case 3:
                future.cancel(false);
                break;
            default:
                future.complete(CollectionSamples.element(d, true));
        }
        return future;
    }

    private static Future<Object> task(Draw d) {
        int divisor = d.between(0, 1);
        FutureTask<Object> task = new FutureTask<>(() -> quotient(divisor));
        if (d.oneIn(5)) {
            task.cancel(false);
        } else if (!d.oneIn(5)) {
            task.run();
        }
        return task;
    }

    private static Future<Object> forkJoinTask(Draw d) {
        int divisor = d.between(0, 1);
        ForkJoinTask<Object> task = ForkJoinTask.adapt(() -> quotient(divisor));
        if (d.oneIn(5)) {
            task.cancel(false);
        } else if (!d.oneIn(5)) {
            task.quietlyInvoke();
        }
        return task;
    }

    /** The JVM drops the message of its own exception in hot code. */
    private static int quotient(int divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("no divisor");
        }
        return 1 / divisor;
    }

    private static String await(Object future) {
        Samples.attempt(() -> ((Future<?>) future).get(1, TimeUnit.MINUTES));
        return Samples.describe(future);
    }

    private static String state(Future<?> future) throws Exception {
        if (!future.isDone() || future.isCancelled()) {
            return future.isDone() ? "cancelled" : "pending";
        }
        if (future instanceof FutureTask) {
            return Samples.attempt(() -> future.get());
        }
        // Only a handler sees whether the failure is wrapped.
        return ((CompletableFuture<?>) future).handle((value, failure) -> failure == null ? "gives " + Samples.describe(value)
                : "fails " + failure.getClass().getSimpleName() + " of " + Samples.describe(failure.getCause())).get();
    }

    public static final class Fields {
        public volatile int small = 1;
        public volatile long large = 2;
        public volatile Object reference = "r";

        @Override
        public String toString() {
            return small + " " + large + " " + reference;
        }
    }
}
