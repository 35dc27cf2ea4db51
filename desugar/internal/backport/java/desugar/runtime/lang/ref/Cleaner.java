package desugar.runtime.lang.ref;

import desugar.backport.Replaces;
import desugar.backport.ThreadGroups;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

@Replaces(java.lang.ref.Cleaner.class)
public final class Cleaner {
    public interface Cleanable {
        void clean();
    }

    private static final AtomicInteger THREADS = new AtomicInteger();

    private final Worker worker = new Worker();

    private Cleaner(ThreadFactory factory) {
        // While the cleaner can be reached, this entry keeps its thread running.
        new Entry(this, worker, null);
        Thread thread = factory == null ? newThread(worker) : factory.newThread(worker);
        thread.setDaemon(true);
        thread.start();
    }

    public static Cleaner create() {
        return new Cleaner(null);
    }

    public static Cleaner create(ThreadFactory factory) {
        return new Cleaner(Objects.requireNonNull(factory, "threadFactory"));
    }

    /** The thread outlives its creator, so it takes over nothing that could keep a class loader alive. */
    private static Thread newThread(Runnable task) {
        ThreadGroup root = ThreadGroups.root();
        Thread thread = new Thread(root, task, "Cleaner-" + THREADS.getAndIncrement(), 0, false);
        thread.setPriority(Thread.MAX_PRIORITY - 2);
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        return thread;
    }

    public Cleanable register(Object object, Runnable action) {
        Entry entry = new Entry(Objects.requireNonNull(object, "obj"), worker, Objects.requireNonNull(action, "action"));
        Reference.reachabilityFence(this);
        return entry;
    }

    /** This must not refer to the cleaner, or the thread would never end. Its lock guards the list of entries. */
    private static final class Worker extends ReferenceQueue<Object> implements Runnable {
        /** The last entry may be cleaned by another thread, which does not wake this one. */
        private static final long PATIENCE_MILLIS = 60000;

        Entry newest;

        private synchronized boolean hasEntries() {
            return newest != null;
        }

        @Override
        public void run() {
            while (hasEntries()) {
                try {
                    Entry entry = (Entry) remove(PATIENCE_MILLIS);
                    if (entry != null) {
                        entry.clean();
                    }
                } catch (Throwable ignoredAsSpecified) {
                    continue;
                }
            }
        }
    }

    /** A reference is enqueued only while it can be reached itself, so each stays in its worker's list until it is cleaned. */
    private static final class Entry extends PhantomReference<Object> implements Cleanable {
        private final Worker worker;
        private final Runnable action;
        private Entry older, newer;
        private boolean isCleaned;

        Entry(Object referent, Worker worker, Runnable action) {
            super(referent, worker);
            this.worker = worker;
            this.action = action;
            synchronized (worker) {
                if ((older = worker.newest) != null) {
                    older.newer = this;
                }
                worker.newest = this;
            }
            Reference.reachabilityFence(referent);
        }

        @Override
        public void clean() {
            synchronized (worker) {
                if (isCleaned) {
                    return;
                }
                isCleaned = true;
                if (older != null) {
                    older.newer = newer;
                }
                if (newer != null) {
                    newer.older = older;
                } else {
                    worker.newest = older;
                }
                older = newer = null;
            }
            super.clear();
            if (action != null) {
                action.run();
            }
        }

        @Override
        public void clear() {
            throw new UnsupportedOperationException("clear");
        }

        @Override
        public boolean enqueue() {
            throw new UnsupportedOperationException("enqueue");
        }
    }
}
