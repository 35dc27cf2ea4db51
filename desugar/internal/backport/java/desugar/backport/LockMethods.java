package desugar.backport;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.StampedLock;

@Backports(LockSupport.class)
final class LockSupportMethods {
    public static void setCurrentBlocker(Object blocker) throws ReflectiveOperationException {
        if (JvmRelease.isAtLeast(14)) {
            LockSupport.class.getMethod("setCurrentBlocker", Object.class).invoke(null, blocker);
        } else {
            Hidden.named("parkBlocker").set(Thread.currentThread(), blocker);
        }
    }
}

/** The low seven bits of a stamp count the readers, and the next is set for a writer. The rest is a version. */
@Backports(StampedLock.class)
final class StampMethods {
    private static final long READERS = 127, WRITER = 128;

    public static boolean isWriteLockStamp(long stamp) {
        return (stamp & (READERS | WRITER)) == WRITER;
    }

    public static boolean isReadLockStamp(long stamp) {
        return (stamp & READERS) != 0;
    }

    public static boolean isLockStamp(long stamp) {
        return (stamp & (READERS | WRITER)) != 0;
    }

    public static boolean isOptimisticReadStamp(long stamp) {
        return stamp != 0 && !isLockStamp(stamp);
    }
}
