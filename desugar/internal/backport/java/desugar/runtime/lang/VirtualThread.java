package desugar.runtime.lang;

import desugar.backport.ThreadGroups;
import java.util.Locale;
import java.util.concurrent.ThreadFactory;

/** A platform thread in the place of a virtual one, on a JVM that has none. The backport of isVirtual knows this class by its name. */
public final class VirtualThread extends Thread {
    private static final ThreadFactory INHERITING = jdkFactory(true), NOT_INHERITING = jdkFactory(false);

    private boolean hasRun;

    private VirtualThread(Runnable task, String name, boolean inheritsLocals) {
        super(Group.INSTANCE, task, name, 0, inheritsLocals);
        setDaemon(true);
        setPriority(NORM_PRIORITY);
        if (!inheritsLocals) {
            setContextClassLoader(ClassLoader.getSystemClassLoader());
        }
    }

    /** Returns an unstarted thread, which is really virtual if the JVM has such threads. */
    public static Thread create(Runnable task, String name, boolean inheritsLocals) {
        if (INHERITING == null) {
            return new VirtualThread(task, name, inheritsLocals);
        }
        Thread thread = (inheritsLocals ? INHERITING : NOT_INHERITING).newThread(task);
        if (!name.isEmpty()) {
            thread.setName(name);
        }
        return thread;
    }

    private static ThreadFactory jdkFactory(boolean inheritsLocals) {
        try {
            Object builder = new JdkMethod(Thread.class, "ofVirtual").call(null);
            Class<?> type = JdkMethod.classNamed("java.lang.Thread$Builder");
            new JdkMethod(type, "inheritInheritableThreadLocals", boolean.class).call(builder, inheritsLocals);
            return (ThreadFactory) new JdkMethod(type, "factory").call(builder);
        } catch (UnsupportedOperationException absentOrInPreview) {
            return null;
        }
    }

    /** A call of a virtual thread's run method does nothing. */
    @Override
    public void run() {
        if (currentThread() == this && !hasRun) {
            hasRun = true;
            super.run();
        }
    }

    @Override
    @SuppressWarnings("deprecation")
    public String toString() {
        return "VirtualThread[#" + getId() + (getName().isEmpty() ? "" : "," + getName()) + "]/" + getState().name().toLowerCase(Locale.ROOT);
    }

    private static final class Group {
        static final ThreadGroup INSTANCE = new ThreadGroup(ThreadGroups.root(), "VirtualThreads");
    }
}
