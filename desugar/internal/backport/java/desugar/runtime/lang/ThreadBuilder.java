package desugar.runtime.lang;

import desugar.backport.Replaces;
import java.lang.Thread.UncaughtExceptionHandler;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;

@Replaces(Thread.Builder.class)
public interface ThreadBuilder {
    ThreadBuilder name(String name);

    ThreadBuilder name(String prefix, long start);

    ThreadBuilder inheritInheritableThreadLocals(boolean inherit);

    ThreadBuilder uncaughtExceptionHandler(UncaughtExceptionHandler handler);

    Thread unstarted(Runnable task);

    Thread start(Runnable task);

    ThreadFactory factory();

    interface OfPlatform extends ThreadBuilder {
        @Override
        OfPlatform name(String name);

        @Override
        OfPlatform name(String prefix, long start);

        @Override
        OfPlatform inheritInheritableThreadLocals(boolean inherit);

        @Override
        OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);

        OfPlatform group(ThreadGroup group);

        OfPlatform daemon(boolean on);

        default OfPlatform daemon() {
            return daemon(true);
        }

        OfPlatform priority(int priority);

        OfPlatform stackSize(long stackSize);
    }

    interface OfVirtual extends ThreadBuilder {
        @Override
        OfVirtual name(String name);

        @Override
        OfVirtual name(String prefix, long start);

        @Override
        OfVirtual inheritInheritableThreadLocals(boolean inherit);

        @Override
        OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
    }

    /** What a builder has been told. A factory is a copy of this, with a counter of its own. */
    abstract class Settings implements ThreadFactory, Cloneable {
        String name;
        AtomicLong counter;
        boolean inheritsLocals = true;
        UncaughtExceptionHandler handler;

        /** The name is null if none was given. */
        abstract Thread create(Runnable task, String name);

        final void setName(String name) {
            this.name = Objects.requireNonNull(name);
            counter = null;
        }

        final void setName(String prefix, long start) {
            Objects.requireNonNull(prefix);
            if (start < 0) {
                throw new IllegalArgumentException("'start' is negative");
            }
            name = prefix;
            counter = new AtomicLong(start);
        }

        @Override
        public final Thread newThread(Runnable task) {
            Thread thread = create(Objects.requireNonNull(task), counter == null ? name : name + counter.getAndIncrement());
            if (handler != null) {
                thread.setUncaughtExceptionHandler(handler);
            }
            return thread;
        }

        public final Thread unstarted(Runnable task) {
            return newThread(task);
        }

        public final Thread start(Runnable task) {
            Thread thread = newThread(task);
            thread.start();
            return thread;
        }

        public final ThreadFactory factory() {
            try {
                Settings copy = (Settings) clone();
                copy.counter = counter == null ? null : new AtomicLong(counter.get());
                return copy;
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    final class Platform extends Settings implements OfPlatform {
        private ThreadGroup group;
        private Boolean isDaemon;
        private int priority;
        private long stackSize;

        @Override
        Thread create(Runnable task, String name) {
            Thread thread;
            if (name == null && inheritsLocals && stackSize == 0) {
                thread = new Thread(group, task);
            } else { // Only another thread can draw the next of the JDK's default names.
                thread = new Thread(group, task, name == null ? new Thread().getName() : name, stackSize, inheritsLocals);
            }
            if (isDaemon != null) {
                thread.setDaemon(isDaemon);
            }
            if (priority != 0) {
                thread.setPriority(priority);
            }
            if (!inheritsLocals) {
                thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
            }
            return thread;
        }

        @Override
        public OfPlatform name(String name) {
            setName(name);
            return this;
        }

        @Override
        public OfPlatform name(String prefix, long start) {
            setName(prefix, start);
            return this;
        }

        @Override
        public OfPlatform inheritInheritableThreadLocals(boolean inherit) {
            inheritsLocals = inherit;
            return this;
        }

        @Override
        public OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler) {
            this.handler = Objects.requireNonNull(handler);
            return this;
        }

        @Override
        public OfPlatform group(ThreadGroup group) {
            this.group = Objects.requireNonNull(group);
            return this;
        }

        @Override
        public OfPlatform daemon(boolean on) {
            isDaemon = on;
            return this;
        }

        @Override
        public OfPlatform priority(int priority) {
            if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) {
                throw new IllegalArgumentException();
            }
            this.priority = priority;
            return this;
        }

        @Override
        public OfPlatform stackSize(long stackSize) {
            if (stackSize < 0) {
                throw new IllegalArgumentException();
            }
            this.stackSize = stackSize;
            return this;
        }
    }

    final class Virtual extends Settings implements OfVirtual {
        @Override
        Thread create(Runnable task, String name) {
            return VirtualThread.create(task, name == null ? "" : name, inheritsLocals);
        }

        @Override
        public OfVirtual name(String name) {
            setName(name);
            return this;
        }

        @Override
        public OfVirtual name(String prefix, long start) {
            setName(prefix, start);
            return this;
        }

        @Override
        public OfVirtual inheritInheritableThreadLocals(boolean inherit) {
            inheritsLocals = inherit;
            return this;
        }

        @Override
        public OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler) {
            this.handler = Objects.requireNonNull(handler);
            return this;
        }
    }
}
