package desugar.backport;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Work to do under the lock that one of the JDK's collections takes itself.
 *
 * <p>Where the JVM keeps that lock closed, this poses as the argument of a bulk method, which looks at it under the lock.
 */
abstract class Locked extends AbstractCollection<Object> {
    private static final Hidden LOCK = Hidden.named("mutex lock");

    /** Leaves the bulk method before it can do anything. */
    private static final RuntimeException DONE = new RuntimeException();

    /** Says that the lock could not be had, because the collection was empty. */
    boolean sawEmpty;

    private Object result;

    abstract Object run();

    final Object holding(Object collection) {
        Object owner = Wrappers.isCopiedSubList(collection) ? Hidden.OWNER.get(collection) : collection;
        Object lock = owner == null ? null : LOCK.get(owner);
        if (lock instanceof ReentrantLock) {
            ((ReentrantLock) lock).lock();
            try {
                return run();
            } finally {
                ((ReentrantLock) lock).unlock();
            }
        }
        if (lock == null && collection instanceof Collection) {
            return insideBulkMethod((Collection<?>) collection);
        }
        synchronized (lock != null ? lock : collection) {
            return run();
        }
    }

    private Object insideBulkMethod(Collection<?> collection) {
        try {
            if (Wrappers.isSynchronized(collection)) {
                collection.containsAll(this);
            } else {
                Originals.removeAll(collection, this);
            }
        } catch (RuntimeException thrown) {
            if (thrown != DONE) {
                throw thrown;
            }
            return result;
        }
        sawEmpty = true;
        return run();
    }

    private RuntimeException runAndLeave() {
        result = run();
        return DONE;
    }

    @Override
    public final boolean contains(Object element) {
        throw runAndLeave();
    }

    @Override
    public final Iterator<Object> iterator() {
        throw runAndLeave();
    }

    @Override
    public final int size() {
        throw runAndLeave();
    }
}
