package threads;

import java.lang.management.*;
import java.lang.ref.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class Main {
    static final InheritableThreadLocal<String> INHERITED = new InheritableThreadLocal<>();
    static final ScopedValue<String> USER = ScopedValue.newInstance(), ROLE = ScopedValue.newInstance();

    class Worker extends Thread {
        final String label;

        Worker(Runnable task, boolean inherits) {
            super(null, task, "worker", 0, inherits);
            label = Main.this.getClass().getSimpleName();
        }
    }

    static class Pool extends ForkJoinPool {
        Pool(int parallelism, int largest, long keepAlive) {
            super(parallelism, defaultForkJoinWorkerThreadFactory, null, true, 0, largest, 1, pool -> true, keepAlive, TimeUnit.SECONDS);
        }
    }

    public static void main(String[] args) throws Exception {
        INHERITED.set("inherited");
        builders();
        executors();
        scopedValues();
        cleaners();
        futures();
        locksAndBeans();
    }

    static Object inside(ThreadFactory factory) throws Exception {
        FutureTask<Object> task = new FutureTask<>(() -> {
            Thread t = Thread.currentThread();
            return Arrays.asList(t.getName().replaceAll("Thread-\\d+", "Thread-N"), t.isVirtual(), t.isDaemon(), t.getPriority(), t.getThreadGroup().getName(), INHERITED.get(),
                    t.getContextClassLoader() == ClassLoader.getSystemClassLoader());
        });
        factory.newThread(task).start();
        return task.get();
    }

    static void builders() throws Exception {
        Thread.currentThread().setPriority(4);
        Thread.currentThread().setContextClassLoader(new ClassLoader() {});
        for (Thread.Builder builder : List.of(Thread.ofPlatform(), Thread.ofVirtual(), Thread.ofPlatform().daemon().priority(7).stackSize(1 << 20).group(new ThreadGroup("own")))) {
            show("default", () -> inside(builder::unstarted));
            show("not inheriting", () -> inside(builder.inheritInheritableThreadLocals(false).factory()));
            show("named", () -> inside(builder.name("one").inheritInheritableThreadLocals(true)::unstarted));
            ThreadFactory factory = builder.name("n-", 7).factory();
            show("counted", () -> List.of(builder.unstarted(() -> {}).getName(), factory.newThread(() -> {}).getName(), factory.newThread(() -> {}).getName(),
                    builder.factory().newThread(() -> {}).getName(), builder.name("fixed").unstarted(() -> {}).getName(), factory.newThread(() -> {}).getName()));
            builder.uncaughtExceptionHandler((t, e) -> System.out.println("handled " + e.getMessage())).start(() -> { throw new WrongThreadException("wrong"); }).join();
            show("negative", () -> builder.name("n", -1));
            show("null name", () -> builder.name(null));
            show("null task", () -> builder.unstarted(null));
            show("kind", () -> builder instanceof Thread.Builder.OfVirtual);
        }
        show("priority", () -> Thread.ofPlatform().priority(11));
        show("stack", () -> Thread.ofPlatform().stackSize(-1));
        Thread unstarted = Thread.ofVirtual().name("v").unstarted(() -> System.out.println("ran"));
        unstarted.run();
        show("unstarted", () -> unstarted.toString().replaceAll("#\\d+", "#"));
        unstarted.start();
        show("joined", () -> unstarted.join(Duration.ofMinutes(1)));
        Thread.startVirtualThread(() -> System.out.println("virtual " + Thread.currentThread().isVirtual())).join();
        Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
        for (boolean inherits : new boolean[] {true, false}) {
            show("constructor", () -> inside(task -> new Thread(null, task, "made", 0, inherits)));
            show("subclass", () -> inside(task -> new Main().new Worker(task, inherits)));
        }
        show("own field", () -> new Main().new Worker(null, false).label + INHERITED.get());
    }

    static void executors() throws Exception {
        AtomicInteger count = new AtomicInteger();
        ExecutorService closed;
        try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
            closed = executor;
            CyclicBarrier all = new CyclicBarrier(50);
            for (int i = 0; i < 50; i++) {
                executor.submit(() -> all.await() + count.incrementAndGet());
            }
            show("virtual", () -> executor.submit(() -> Thread.currentThread().isVirtual()).get());
            show("all", () -> executor.invokeAll(List.<Callable<Integer>>of(() -> 1, () -> 1 / (count.get() * 0))).stream().map(Future::state).toList());
            show("any", () -> executor.invokeAny(List.<Callable<Integer>>of(() -> { throw new Exception(); }, () -> 2)));
            Thread.currentThread().interrupt();
            show("interrupted", () -> executor.invokeAny(List.<Callable<Integer>>of(() -> 1)));
            show("none", () -> executor.invokeAny(List.<Callable<Integer>>of()));
            show("timed", () -> executor.invokeAll(List.<Callable<Object>>of(() -> new SynchronousQueue<>().take()), 10, TimeUnit.MILLISECONDS).get(0).state());
        }
        show("closed", () -> List.of(count, closed.isShutdown(), closed.isTerminated()));
        show("rejected", () -> closed.submit(() -> 1));
        ExecutorService named = Executors.newThreadPerTaskExecutor(Thread.ofPlatform().name("task-", 0).factory());
        show("named", () -> named.submit(() -> Thread.currentThread().getName()).get());
        Future<?> waiting = named.submit(() -> new SynchronousQueue<>().take());
        named.shutdown();
        show("waiting", () -> List.of(waiting.state(), named.awaitTermination(5, TimeUnit.MILLISECONDS), named.shutdownNow(), named.awaitTermination(1, TimeUnit.MINUTES), waiting.exceptionNow()));
        show("no thread", () -> Executors.newThreadPerTaskExecutor(task -> null).submit(() -> 1));
        show("no factory", () -> Executors.newThreadPerTaskExecutor(null));
    }

    static void scopedValues() {
        show("unbound", USER::get);
        show("defaults", () -> List.of(USER.isBound(), USER.orElse("other")));
        show("null default", () -> USER.orElse(null));
        show("or throw", () -> USER.orElseThrow(() -> new java.io.IOException("mine")));
        var carrier = ScopedValue.where(USER, "a").where(ROLE, null).where(USER, "b");
        show("carrier", () -> carrier.get(USER) + carrier.get(ROLE));
        show("not carried", () -> ScopedValue.where(USER, "a").get(ROLE));
        carrier.run(() -> {
            show("bound", () -> USER.get() + ROLE.isBound() + ROLE.orElse("other"));
            show("rebound", () -> ScopedValue.where(USER, "c").call(() -> USER.get() + ROLE.get()));
            show("failed", () -> ScopedValue.where(USER, "d").call(() -> { throw new java.io.IOException(USER.get()); }));
            show("restored", USER::get);
            show("in another thread", () -> CompletableFuture.supplyAsync(USER::isBound, Thread::startVirtualThread).get());
        });
        show("left", () -> USER.isBound() || ROLE.isBound());
        show("null key", () -> ScopedValue.where(null, 1));
        show("null operation", () -> carrier.call(null));
    }

    static void collectUntil(Callable<Boolean> condition) throws Exception {
        for (int i = 0; i < 500 && !condition.call(); i++) {
            System.gc();
            Thread.sleep(10);
        }
    }

    static void cleaners() throws Exception {
        Thread[] thread = new Thread[1];
        Cleaner cleaner = Cleaner.create(task -> thread[0] = new Thread(task, "own cleaner"));
        Queue<String> cleaned = new ConcurrentLinkedQueue<>();
        Object kept = new Object();
        Cleaner.Cleanable cleanable = cleaner.register(kept, () -> cleaned.add("kept"));
        cleaner.register(new Object(), () -> { throw new Error("ignored"); });
        cleaner.register(new Object(), () -> cleaned.add("lost in " + Thread.currentThread().getName()));
        collectUntil(() -> !cleaned.isEmpty());
        System.out.println(cleaned + " " + thread[0].isDaemon());
        cleanable.clean();
        cleanable.clean();
        Reference.reachabilityFence(kept);
        Reference.reachabilityFence(cleaner);
        cleaner = null;
        collectUntil(() -> !thread[0].isAlive());
        System.out.println(cleaned + " " + thread[0].isAlive());
        CompletableFuture<String> seen = new CompletableFuture<>();
        Cleaner.create().register(new Object(), () -> seen.complete(Thread.currentThread().getName().replaceAll("\\d", "") + Thread.currentThread().getPriority() + INHERITED.get()));
        collectUntil(seen::isDone);
        show("default thread", () -> seen.getNow("never"));
        show("null", () -> Cleaner.create().register(null, () -> {}));

        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        List<Reference<Object>> references = List.of(new WeakReference<>(kept, queue), new SoftReference<>(kept, queue), new PhantomReference<>(kept, queue), new WeakReference<>(kept, queue) {
            @Override
            public Object get() {
                throw new AssertionError();
            }
        });
        for (Reference<Object> reference : references) {
            show("refers", () -> List.of(reference.refersTo(kept), reference.refersTo(queue), reference.refersTo(null), reference.enqueue(), reference.refersTo(kept), reference.refersTo(null)));
        }
        Reference<Object> phantom = new PhantomReference<>(new Object(), queue);
        collectUntil(() -> phantom.refersTo(null));
        show("collected", () -> phantom.refersTo(null));
    }

    static void futures() throws Exception {
        show("states", () -> Arrays.toString(Future.State.values()) + CompletableFuture.completedFuture(1).state() + CompletableFuture.failedFuture(new Error()).state());
        CompletableFuture<Integer> source = new CompletableFuture<>();
        List<CompletionStage<Integer>> stages = List.of(CompletableFuture.completedStage(1), CompletableFuture.failedStage(new Error("failed")), source.minimalCompletionStage());
        source.completeExceptionally(new Error("source"));
        for (CompletionStage<Integer> stage : stages) {
            show("handled", () -> stage.handle((value, e) -> value + " " + e).toCompletableFuture().join());
            show("combined", () -> stage.thenCombineAsync(stage, Integer::sum).thenCompose(n -> stage).exceptionallyCompose(e -> CompletableFuture.completedStage(-1)).toCompletableFuture().join());
            show("copied", () -> stage.toCompletableFuture().handle((value, e) -> value + " " + e).join());
            show("minimal", () -> ((CompletableFuture<?>) stage.thenRun(() -> {})).join());
        }
        show("too few", () -> new Pool(2, 1, 1));
        show("no time", () -> new Pool(2, 2, 0));
        show("made", () -> new ForkJoinPool(3, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, false, 3, 9, 1, null, 1, TimeUnit.SECONDS).getParallelism());
        try (ForkJoinPool pool = new Pool(2, 4, 1)) {
            show("pool", () -> List.of(pool.getAsyncMode(), pool.externalSubmit(ForkJoinTask.adapt(() -> 1)).get(),
                    pool.invokeAllUninterruptibly(List.<Callable<Integer>>of(() -> 2, () -> 3)).stream().map(Future::resultNow).toList()));
            CountDownLatch started = new CountDownLatch(1), interrupted = new CountDownLatch(1);
            ForkJoinTask<?> task = pool.submit(ForkJoinTask.adaptInterruptible(() -> {
                started.countDown();
                try {
                    return new SynchronousQueue<>().take();
                } finally {
                    interrupted.countDown();
                }
            }));
            started.await();
            Thread.currentThread().interrupt();
            show("interruptible", () -> List.of(task.quietlyJoinUninterruptibly(5, TimeUnit.MILLISECONDS), Thread.interrupted(), task.quietlyJoin(5, TimeUnit.MILLISECONDS),
                    task.cancel(true), interrupted.await(1, TimeUnit.MINUTES), task.quietlyJoin(0, TimeUnit.SECONDS), task.state()));
            show("result", () -> ForkJoinTask.adaptInterruptible(() -> {}, "given").invoke());
            ForkJoinTask<?> failing = ForkJoinTask.adaptInterruptible(() -> { throw new java.io.IOException("checked"); });
            show("checked", () -> failing.invoke());
            show("its exception", failing::getException);
        }
    }

    static void locksAndBeans() {
        StampedLock lock = new StampedLock();
        long optimistic = lock.tryOptimisticRead(), read = lock.readLock(), write = lock.tryConvertToWriteLock(read);
        for (long stamp : new long[] {0, optimistic, read, write}) {
            show("stamp", () -> List.of(StampedLock.isLockStamp(stamp), StampedLock.isReadLockStamp(stamp), StampedLock.isWriteLockStamp(stamp), StampedLock.isOptimisticReadStamp(stamp)));
        }
        LockSupport.setCurrentBlocker("blocker");
        show("blocker", () -> LockSupport.getBlocker(Thread.currentThread()));
        LockSupport.setCurrentBlocker(null);
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        long[] own = {Thread.currentThread().threadId()};
        synchronized (lock) {
            for (int depth : new int[] {-1, 0, 1, 2}) {
                show("info", () -> {
                    ThreadInfo info = bean.getThreadInfo(own, true, true, depth)[0];
                    return List.of(info.getStackTrace().length, info.getLockedMonitors().length, info.isDaemon(), info.getPriority());
                });
            }
        }
        show("dump", () -> Arrays.stream(bean.dumpAllThreads(false, false, 1)).filter(info -> info.getThreadName().equals("Finalizer"))
                .map(info -> List.of(info.getStackTrace().length, info.isDaemon(), info.getPriority())).toList());
        show("pid", () -> ManagementFactory.getRuntimeMXBean().getPid() == ProcessHandle.current().pid());
        var system = (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        show("system", () -> List.of(system.getTotalMemorySize() >= system.getFreeMemorySize(), system.getCpuLoad() > 1,
                ((com.sun.management.ThreadMXBean) bean).getCurrentThreadAllocatedBytes() > 0));
    }

    interface Step {
        Object run() throws Throwable;
    }

    static void show(String name, Step step) {
        try {
            System.out.println(name + ": " + step.run());
        } catch (Throwable e) {
            System.out.println(name + ": " + e.getClass().getSimpleName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
        }
    }
}
