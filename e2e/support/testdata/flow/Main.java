package flow;

import java.util.*;
import java.util.concurrent.*;

public class Main {
    /** Runs tasks only when it is told to, so that each step has one outcome. */
    static final Queue<Runnable> TASKS = new ArrayDeque<>();

    static class Recorder implements Flow.Subscriber<Integer> {
        final List<Object> signals = new ArrayList<>();
        Flow.Subscription subscription;

        public void onSubscribe(Flow.Subscription s) { subscription = s; signals.add("subscribed"); }
        public void onNext(Integer item) {
            signals.add(item);
            if (item == 13) throw new ArithmeticException("unlucky");
        }
        public void onError(Throwable e) { signals.add(e.toString()); }
        public void onComplete() { signals.add("complete"); }
    }

    static void settle() {
        while (!TASKS.isEmpty()) TASKS.remove().run();
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + call.call());
        } catch (Exception e) {
            System.out.println(what + " throws " + (e instanceof NullPointerException ? "NullPointerException" : e));
        }
    }

    public static void main(String[] args) throws Exception {
        show("default", () -> Flow.defaultBufferSize() + " " + new SubmissionPublisher<>().getMaxBufferCapacity());
        for (int capacity : new int[] {-1, 0, 1, 2, 3, 100, 1 << 30, Integer.MAX_VALUE}) {
            show("capacity " + capacity, () -> new SubmissionPublisher<>(TASKS::add, capacity).getMaxBufferCapacity());
        }
        show("no executor", () -> new SubmissionPublisher<>(null, 1));
        show("null item", () -> new SubmissionPublisher<>().submit(null));
        for (int seed = 0; seed < 200; seed++) {
            randomSteps(new Random(seed));
        }
        rejection();
        blocking();
    }

    static void randomSteps(Random random) {
        List<Object> log = new ArrayList<>();
        var publisher = new SubmissionPublisher<Integer>(TASKS::add, 4, (s, e) -> log.add("handled " + e.getMessage()));
        List<Recorder> recorders = new ArrayList<>();
        for (int step = 0; step < 30; step++) {
            int choice = recorders.isEmpty() ? 0 : random.nextInt(40);
            Recorder some = recorders.isEmpty() ? null : recorders.get(random.nextInt(recorders.size()));
            if (choice < 3) {
                recorders.add(new Recorder());
                publisher.subscribe(recorders.getLast());
            } else if (choice < 12) {
                some.subscription.request(1 + random.nextInt(3));
            } else if (choice == 12) {
                some.subscription.cancel();
            } else if (choice == 13) {
                some.subscription.request(0);
            } else if (choice == 14 && step > 20) {
                publisher.close();
            } else if (choice == 15 && step > 20) {
                publisher.closeExceptionally(new Exception("stop"));
            } else if (choice == 16 && publisher.isSubscribed(some)) {
                publisher.subscribe(some);
            } else if (!publisher.isClosed()) {
                log.add(publisher.offer(step, (s, item) -> !log.add("dropped " + item)));
            }
            settle();
            log.add(publisher.getNumberOfSubscribers() + "/" + publisher.estimateMaximumLag() + "/" + publisher.estimateMinimumDemand());
        }
        System.out.println(log + " " + recorders.stream().map(r -> r.signals).toList() + " " + publisher.getClosedException());
    }

    static void rejection() {
        var publisher = new SubmissionPublisher<Integer>(task -> { throw new RejectedExecutionException("full"); }, 4);
        show("rejected", () -> publisher.consume(item -> {}));
        show("subscribers", publisher::hasSubscribers);
        publisher.close();
        show("closed", () -> publisher.submit(1));
    }

    static void blocking() throws Exception {
        long[] sums = new long[3];
        List<CompletableFuture<Void>> done = new ArrayList<>();
        try (var publisher = new SubmissionPublisher<Integer>(ForkJoinPool.commonPool(), 2)) {
            for (int i = 0; i < sums.length; i++) {
                int slot = i;
                done.add(publisher.consume(item -> sums[slot] = sums[slot] * 31 + item));
            }
            for (int i = 0; i < 2000; i++) publisher.submit(i);
        }
        for (var each : done) each.get();
        System.out.println(Arrays.toString(sums));

        var publisher = new SubmissionPublisher<Integer>(TASKS::add, 1);
        var failing = publisher.consume(item -> { throw new IllegalStateException("consumer"); });
        publisher.submit(1);
        show("timed out", () -> publisher.offer(2, 20, TimeUnit.MILLISECONDS, null));
        Thread.currentThread().interrupt();
        show("interrupted", () -> publisher.offer(2, 1, TimeUnit.DAYS, null) + " " + Thread.interrupted());
        settle();
        show("failing", failing::get);
        show("subscribers", publisher::getSubscribers);
    }
}
