package desugar.backport;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

@Backports(AtomicIntegerFieldUpdater.class)
final class AtomicIntegerFieldUpdaterMethods {
    public static <T> int getAndUpdate(AtomicIntegerFieldUpdater<T> self, T holder, IntUnaryOperator function) {
        while (true) {
            int old = self.get(holder);
            int updated = function.applyAsInt(old);
            if (self.compareAndSet(holder, old, updated)) {
                return old;
            }
        }
    }

    public static <T> int updateAndGet(AtomicIntegerFieldUpdater<T> self, T holder, IntUnaryOperator function) {
        while (true) {
            int old = self.get(holder);
            int updated = function.applyAsInt(old);
            if (self.compareAndSet(holder, old, updated)) {
                return updated;
            }
        }
    }

    public static <T> int getAndAccumulate(AtomicIntegerFieldUpdater<T> self, T holder, int operand, IntBinaryOperator function) {
        while (true) {
            int old = self.get(holder);
            int updated = function.applyAsInt(old, operand);
            if (self.compareAndSet(holder, old, updated)) {
                return old;
            }
        }
    }

    public static <T> int accumulateAndGet(AtomicIntegerFieldUpdater<T> self, T holder, int operand, IntBinaryOperator function) {
        while (true) {
            int old = self.get(holder);
            int updated = function.applyAsInt(old, operand);
            if (self.compareAndSet(holder, old, updated)) {
                return updated;
            }
        }
    }
}

@Backports(AtomicLongFieldUpdater.class)
final class AtomicLongFieldUpdaterMethods {
    public static <T> long getAndUpdate(AtomicLongFieldUpdater<T> self, T holder, LongUnaryOperator function) {
        while (true) {
            long old = self.get(holder);
            long updated = function.applyAsLong(old);
            if (self.compareAndSet(holder, old, updated)) {
                return old;
            }
        }
    }

    public static <T> long updateAndGet(AtomicLongFieldUpdater<T> self, T holder, LongUnaryOperator function) {
        while (true) {
            long old = self.get(holder);
            long updated = function.applyAsLong(old);
            if (self.compareAndSet(holder, old, updated)) {
                return updated;
            }
        }
    }

    public static <T> long getAndAccumulate(AtomicLongFieldUpdater<T> self, T holder, long operand, LongBinaryOperator function) {
        while (true) {
            long old = self.get(holder);
            long updated = function.applyAsLong(old, operand);
            if (self.compareAndSet(holder, old, updated)) {
                return old;
            }
        }
    }

    public static <T> long accumulateAndGet(AtomicLongFieldUpdater<T> self, T holder, long operand, LongBinaryOperator function) {
        while (true) {
            long old = self.get(holder);
            long updated = function.applyAsLong(old, operand);
            if (self.compareAndSet(holder, old, updated)) {
                return updated;
            }
        }
    }
}

@Backports(AtomicReferenceFieldUpdater.class)
final class AtomicReferenceFieldUpdaterMethods {
    public static <T, V> V getAndUpdate(AtomicReferenceFieldUpdater<T, V> self, T holder, UnaryOperator<V> function) {
        while (true) {
            V old = self.get(holder);
            V updated = function.apply(old);
            if (self.compareAndSet(holder, old, updated)) {
                return old;
            }
        }
    }

    public static <T, V> V updateAndGet(AtomicReferenceFieldUpdater<T, V> self, T holder, UnaryOperator<V> function) {
        while (true) {
            V old = self.get(holder);
            V updated = function.apply(old);
            if (self.compareAndSet(holder, old, updated)) {
                return updated;
            }
        }
    }

    public static <T, V> V getAndAccumulate(AtomicReferenceFieldUpdater<T, V> self, T holder, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = self.get(holder);
            V updated = function.apply(old, operand);
            if (self.compareAndSet(holder, old, updated)) {
                return old;
            }
        }
    }

    public static <T, V> V accumulateAndGet(AtomicReferenceFieldUpdater<T, V> self, T holder, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = self.get(holder);
            V updated = function.apply(old, operand);
            if (self.compareAndSet(holder, old, updated)) {
                return updated;
            }
        }
    }
}
