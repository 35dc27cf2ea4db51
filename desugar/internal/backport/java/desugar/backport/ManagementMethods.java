package desugar.backport;

import java.lang.management.MonitorInfo;
import java.lang.management.RuntimeMXBean;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

@Backports(RuntimeMXBean.class)
final class RuntimeBeanMethods {
    /** The name is the id, an at sign and the host. It is also right for the bean of another JVM. */
    public static long getPid(RuntimeMXBean self) {
        String name = self.getName();
        return name != null && name.matches("\\d{1,18}@.*") ? Long.parseLong(name.substring(0, name.indexOf('@'))) : ProcessHandle.current().pid();
    }
}

@Backports(ThreadMXBean.class)
final class ThreadBeanMethods {
    public static ThreadInfo[] getThreadInfo(ThreadMXBean self, long[] ids, boolean lockedMonitors, boolean lockedSynchronizers, int maxDepth) {
        checkDepth(maxDepth);
        return shortened(self.getThreadInfo(ids, lockedMonitors, lockedSynchronizers), maxDepth);
    }

    public static ThreadInfo[] dumpAllThreads(ThreadMXBean self, boolean lockedMonitors, boolean lockedSynchronizers, int maxDepth) {
        checkDepth(maxDepth);
        return shortened(self.dumpAllThreads(lockedMonitors, lockedSynchronizers), maxDepth);
    }

    private static void checkDepth(int maxDepth) {
        if (maxDepth < 0) {
            throw new IllegalArgumentException("Invalid maxDepth parameter: " + maxDepth);
        }
    }

    private static ThreadInfo[] shortened(ThreadInfo[] infos, int maxDepth) {
        for (ThreadInfo info : infos) {
            if (info != null && info.getStackTrace().length > maxDepth) {
                Hidden.named("stackTrace").set(info, Arrays.copyOf(info.getStackTrace(), maxDepth));
                Hidden.named("lockedMonitors").set(info, Arrays.stream(info.getLockedMonitors()).filter(m -> m.getLockedStackDepth() < maxDepth).toArray(MonitorInfo[]::new));
            }
        }
        return infos;
    }
}

/** An old ThreadInfo does not record these, so the thread is asked. For one that has ended, they are what Java 25 gives for the data of an old JVM. */
@Backports(ThreadInfo.class)
final class ThreadInfoMethods {
    public static boolean isDaemon(ThreadInfo self) {
        Thread thread = threadOf(self);
        return thread != null && thread.isDaemon();
    }

    public static int getPriority(ThreadInfo self) {
        Thread thread = threadOf(self);
        return thread == null ? Thread.NORM_PRIORITY : thread.getPriority();
    }

    private static Thread threadOf(ThreadInfo info) {
        ThreadGroup root = ThreadGroups.root();
        Thread[] threads = new Thread[2 * root.activeCount() + 16];
        for (int i = root.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].threadId() == info.getThreadId()) {
                return threads[i];
            }
        }
        return null;
    }
}

@Backports({com.sun.management.OperatingSystemMXBean.class, com.sun.management.UnixOperatingSystemMXBean.class})
@SuppressWarnings("deprecation")
final class SystemBeanMethods {
    public static double getCpuLoad(com.sun.management.OperatingSystemMXBean self) {
        return self.getSystemCpuLoad();
    }

    public static long getFreeMemorySize(com.sun.management.OperatingSystemMXBean self) {
        return self.getFreePhysicalMemorySize();
    }

    public static long getTotalMemorySize(com.sun.management.OperatingSystemMXBean self) {
        return self.getTotalPhysicalMemorySize();
    }
}

@Backports(com.sun.management.ThreadMXBean.class)
final class AllocationBeanMethods {
    public static long getCurrentThreadAllocatedBytes(com.sun.management.ThreadMXBean self) {
        return self.getThreadAllocatedBytes(Thread.currentThread().threadId());
    }
}
