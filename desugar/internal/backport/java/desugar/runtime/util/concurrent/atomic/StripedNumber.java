package desugar.runtime.util.concurrent.atomic;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The state of an adder or an accumulator: 64 bits that threads combine with their operands. Once two threads
 * have collided, each goes on in one of several stripes, and a reader combines those. A double is held as its bits.
 */
abstract class StripedNumber extends Number {
    private static final long serialVersionUID = 1;

    private static final int STRIPES = Integer.highestOneBit(Math.min(Runtime.getRuntime().availableProcessors(), 32) * 4 - 1);
    /** Stripes lie this many longs apart, so that no two share a cache line. */
    private static final int SPACING = 16;

    private final long identity;
    private transient AtomicLong base;
    private transient volatile AtomicLongArray stripes;

    StripedNumber(long identity) {
        this.identity = identity;
        base = new AtomicLong(identity);
    }

    abstract long combine(long current, long operand);

    final void update(long operand) {
        AtomicLongArray all = stripes;
        if (all == null) {
            long current = base.get();
            if (base.compareAndSet(current, combine(current, operand))) {
                return;
            }
            all = makeStripes();
        }
        for (int stripe = System.identityHashCode(Thread.currentThread()); ; stripe++) {
            int at = (stripe & STRIPES - 1) * SPACING;
            long current = all.get(at);
            if (all.compareAndSet(at, current, combine(current, operand))) {
                return;
            }
        }
    }

    private AtomicLongArray makeStripes() {
        synchronized (base) {
            if (stripes == null) {
                AtomicLongArray made = new AtomicLongArray(STRIPES * SPACING);
                for (int at = 0; at < made.length(); at += SPACING) {
                    made.set(at, identity);
                }
                stripes = made;
            }
            return stripes;
        }
    }

    final long total(boolean resets) {
        long total = resets ? base.getAndSet(identity) : base.get();
        AtomicLongArray all = stripes;
        for (int at = 0; all != null && at < all.length(); at += SPACING) {
            total = combine(total, resets ? all.getAndSet(at, identity) : all.get(at));
        }
        return total;
    }

    public void reset() {
        base.set(identity);
        AtomicLongArray all = stripes;
        for (int at = 0; all != null && at < all.length(); at += SPACING) {
            all.set(at, identity);
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeLong(total(false));
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        base = new AtomicLong(in.readLong());
    }
}
