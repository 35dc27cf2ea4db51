package desugar.runtime.util.concurrent.locks;

import desugar.backport.Replaces;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.AbstractQueuedLongSynchronizer;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;

/**
 * The state is one long: a version, which each writer raises as it leaves, then the bit of the writer, then the number of
 * readers. A stamp has the version and its own mode: the writer's bit, one reader, or neither for an optimistic read.
 */
@Replaces(value = java.util.concurrent.locks.StampedLock.class, downTo = 6)
public class StampedLock implements Serializable {
    private static final long serialVersionUID = 1;

    private static final long WRITER = 1L << 24;
    private static final long READERS = WRITER - 1;
    private static final long MODE = WRITER | READERS;
    private static final long FIRST_VERSION = WRITER << 1;

    private transient State state = new State();

    public StampedLock() {}

    public long writeLock() {
        state.acquire(0);
        return state.get();
    }

    public long tryWriteLock() {
        return state.tryAcquire(0) ? state.get() : 0;
    }

    public long tryWriteLock(long time, TimeUnit unit) throws InterruptedException {
        return state.tryAcquireNanos(0, unit.toNanos(time)) ? state.get() : 0;
    }

    public long writeLockInterruptibly() throws InterruptedException {
        state.acquireInterruptibly(0);
        return state.get();
    }

    public long readLock() {
        state.acquireShared(0);
        return readStamp();
    }

    public long tryReadLock() {
        return state.tryAcquireShared(0) >= 0 ? readStamp() : 0;
    }

    public long tryReadLock(long time, TimeUnit unit) throws InterruptedException {
        return state.tryAcquireSharedNanos(0, unit.toNanos(time)) ? readStamp() : 0;
    }

    public long readLockInterruptibly() throws InterruptedException {
        state.acquireSharedInterruptibly(0);
        return readStamp();
    }

    private long readStamp() {
        return state.get() & ~MODE | 1;
    }

    public long tryOptimisticRead() {
        long now = state.get();
        return (now & WRITER) == 0 ? now & ~MODE : 0;
    }

    public boolean validate(long stamp) {
        // The caller's plain reads must not move past the check. Java 7 has no fence, but nothing moves past an atomic update.
        long now = state.get();
        while (!state.replace(now, now)) {
            now = state.get();
        }
        return isCurrent(stamp, now);
    }

    private static boolean isCurrent(long stamp, long now) {
        return (stamp & ~READERS) == (now & ~READERS);
    }

    public void unlockWrite(long stamp) {
        requireHeld(isWriteLockStamp(stamp) && stamp == state.get() && state.release(0));
    }

    public void unlockRead(long stamp) {
        requireHeld(isReadLockStamp(stamp) && isCurrent(stamp, state.get()) && tryUnlockRead());
    }

    public void unlock(long stamp) {
        if (isWriteLockStamp(stamp)) {
            unlockWrite(stamp);
        } else {
            unlockRead(stamp);
        }
    }

    private static void requireHeld(boolean wasHeld) {
        if (!wasHeld) {
            throw new IllegalMonitorStateException();
        }
    }

    public long tryConvertToWriteLock(long stamp) {
        for (long now = state.get(); isCurrent(stamp, now) && (now & MODE) == (stamp & MODE); now = state.get()) {
            long written = now & ~MODE | WRITER;
            if (state.replace(now, written)) {
                return written;
            }
        }
        return 0;
    }

    public long tryConvertToReadLock(long stamp) {
        for (long now = state.get(); isCurrent(stamp, now); now = state.get()) {
            if (isWriteLockStamp(stamp)) {
                return state.release(1) ? readStamp() : 0;
            }
            if (isReadLockStamp(stamp)) {
                return (now & READERS) != 0 ? stamp : 0;
            }
            if (state.addReader(now)) {
                return readStamp();
            }
        }
        return 0;
    }

    public long tryConvertToOptimisticRead(long stamp) {
        if (!validate(stamp)) {
            return 0;
        }
        if (isWriteLockStamp(stamp)) {
            return state.release(0) ? nextVersion(stamp) : 0;
        }
        return !isReadLockStamp(stamp) || tryUnlockRead() ? stamp & ~MODE : 0;
    }

    /** No version is 0, since that stamp means a failure. */
    private static long nextVersion(long written) {
        return written + WRITER == 0 ? FIRST_VERSION : written + WRITER;
    }

    public boolean tryUnlockWrite() {
        return state.release(0);
    }

    public boolean tryUnlockRead() {
        return state.releaseShared(0);
    }

    public boolean isWriteLocked() {
        return isWriteLockStamp(state.get());
    }

    public boolean isReadLocked() {
        return isReadLockStamp(state.get());
    }

    public static boolean isWriteLockStamp(long stamp) {
        return (stamp & MODE) == WRITER;
    }

    public static boolean isReadLockStamp(long stamp) {
        return (stamp & READERS) != 0;
    }

    public static boolean isLockStamp(long stamp) {
        return (stamp & MODE) != 0;
    }

    public static boolean isOptimisticReadStamp(long stamp) {
        return stamp != 0 && !isLockStamp(stamp);
    }

    public int getReadLockCount() {
        return (int) (state.get() & READERS);
    }

    @Override
    public String toString() {
        long now = state.get();
        return super.toString() + (isWriteLockStamp(now) ? "[Write-locked]" : isReadLockStamp(now) ? "[Read-locks:" + (now & READERS) + "]" : "[Unlocked]");
    }

    public Lock asReadLock() {
        return new View(false);
    }

    public Lock asWriteLock() {
        return new View(true);
    }

    public ReadWriteLock asReadWriteLock() {
        return new ReadWriteLock() {
            @Override
            public Lock readLock() {
                return asReadLock();
            }

            @Override
            public Lock writeLock() {
                return asWriteLock();
            }
        };
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        state = new State();
    }

    @SuppressWarnings("serial")
    private static final class State extends AbstractQueuedLongSynchronizer {
        State() {
            setState(FIRST_VERSION);
        }

        long get() {
            return getState();
        }

        boolean replace(long expected, long next) {
            return compareAndSetState(expected, next);
        }

        boolean addReader(long now) {
            if ((now & READERS) == READERS) {
                throw new Error("Maximum lock count exceeded");
            }
            return replace(now, now + 1);
        }

        @Override
        protected boolean tryAcquire(long unused) {
            long now = get();
            return !isLockStamp(now) && replace(now, now | WRITER);
        }

        /** A writer that goes on as a reader leaves one behind. */
        @Override
        protected boolean tryRelease(long readers) {
            long now = get();
            return isWriteLockStamp(now) && replace(now, nextVersion(now) + readers);
        }

        @Override
        protected long tryAcquireShared(long unused) {
            for (long now = get(); !isWriteLockStamp(now); now = get()) {
                if (addReader(now)) {
                    return 1;
                }
            }
            return -1;
        }

        @Override
        protected boolean tryReleaseShared(long unused) {
            for (long now = get(); isReadLockStamp(now); now = get()) {
                if (replace(now, now - 1)) {
                    return true;
                }
            }
            return false;
        }
    }

    private final class View implements Lock {
        private final boolean writes;

        View(boolean writes) {
            this.writes = writes;
        }

        @Override
        public void lock() {
            if (writes) {
                writeLock();
            } else {
                readLock();
            }
        }

        @Override
        public void lockInterruptibly() throws InterruptedException {
            if (writes) {
                writeLockInterruptibly();
            } else {
                readLockInterruptibly();
            }
        }

        @Override
        public boolean tryLock() {
            return (writes ? tryWriteLock() : tryReadLock()) != 0;
        }

        @Override
        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return (writes ? tryWriteLock(time, unit) : tryReadLock(time, unit)) != 0;
        }

        @Override
        public void unlock() {
            requireHeld(writes ? state.release(0) : state.releaseShared(0));
        }

        @Override
        public Condition newCondition() {
            throw new UnsupportedOperationException();
        }
    }
}
