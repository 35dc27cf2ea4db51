package desugar.backport;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** A stronger memory order always serves for a weaker one. */
@Backports
final class AtomicArrayMethods {
    /** Checks an index here, since before Java 9 the atomic arrays throw a different exception with a different message. */
    static int checked(int index, int length) {
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
        }
        return index;
    }
}

@Backports(AtomicIntegerArray.class)
final class AtomicIntegerArrayMethods {
    public static int getPlain(AtomicIntegerArray self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static int getOpaque(AtomicIntegerArray self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static int getAcquire(AtomicIntegerArray self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static void lazySet(AtomicIntegerArray self, int index, int value) {
        self.set(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static void setPlain(AtomicIntegerArray self, int index, int value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static void setOpaque(AtomicIntegerArray self, int index, int value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static void setRelease(AtomicIntegerArray self, int index, int value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static boolean weakCompareAndSetPlain(AtomicIntegerArray self, int index, int expected, int value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static boolean weakCompareAndSetVolatile(AtomicIntegerArray self, int index, int expected, int value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static boolean weakCompareAndSetAcquire(AtomicIntegerArray self, int index, int expected, int value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static boolean weakCompareAndSetRelease(AtomicIntegerArray self, int index, int expected, int value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static int compareAndExchange(AtomicIntegerArray self, int index, int expected, int value) {
        while (true) {
            int seen = self.get(AtomicArrayMethods.checked(index, self.length()));
            if (seen != expected || self.compareAndSet(index, expected, value)) {
                return seen;
            }
        }
    }

    public static int compareAndExchangeAcquire(AtomicIntegerArray self, int index, int expected, int value) {
        return compareAndExchange(self, index, expected, value);
    }

    public static int compareAndExchangeRelease(AtomicIntegerArray self, int index, int expected, int value) {
        return compareAndExchange(self, index, expected, value);
    }

    public static int getAndUpdate(AtomicIntegerArray self, int index, IntUnaryOperator function) {
        while (true) {
            int old = self.get(AtomicArrayMethods.checked(index, self.length()));
            int updated = function.applyAsInt(old);
            if (self.compareAndSet(index, old, updated)) {
                return old;
            }
        }
    }

    public static int updateAndGet(AtomicIntegerArray self, int index, IntUnaryOperator function) {
        while (true) {
            int old = self.get(AtomicArrayMethods.checked(index, self.length()));
            int updated = function.applyAsInt(old);
            if (self.compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }

    public static int getAndAccumulate(AtomicIntegerArray self, int index, int operand, IntBinaryOperator function) {
        while (true) {
            int old = self.get(AtomicArrayMethods.checked(index, self.length()));
            int updated = function.applyAsInt(old, operand);
            if (self.compareAndSet(index, old, updated)) {
                return old;
            }
        }
    }

    public static int accumulateAndGet(AtomicIntegerArray self, int index, int operand, IntBinaryOperator function) {
        while (true) {
            int old = self.get(AtomicArrayMethods.checked(index, self.length()));
            int updated = function.applyAsInt(old, operand);
            if (self.compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }
}

@Backports(AtomicLongArray.class)
final class AtomicLongArrayMethods {
    public static long getPlain(AtomicLongArray self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static long getOpaque(AtomicLongArray self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static long getAcquire(AtomicLongArray self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static void lazySet(AtomicLongArray self, int index, long value) {
        self.set(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static void setPlain(AtomicLongArray self, int index, long value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static void setOpaque(AtomicLongArray self, int index, long value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static void setRelease(AtomicLongArray self, int index, long value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static boolean weakCompareAndSetPlain(AtomicLongArray self, int index, long expected, long value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static boolean weakCompareAndSetVolatile(AtomicLongArray self, int index, long expected, long value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static boolean weakCompareAndSetAcquire(AtomicLongArray self, int index, long expected, long value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static boolean weakCompareAndSetRelease(AtomicLongArray self, int index, long expected, long value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static long compareAndExchange(AtomicLongArray self, int index, long expected, long value) {
        while (true) {
            long seen = self.get(AtomicArrayMethods.checked(index, self.length()));
            if (seen != expected || self.compareAndSet(index, expected, value)) {
                return seen;
            }
        }
    }

    public static long compareAndExchangeAcquire(AtomicLongArray self, int index, long expected, long value) {
        return compareAndExchange(self, index, expected, value);
    }

    public static long compareAndExchangeRelease(AtomicLongArray self, int index, long expected, long value) {
        return compareAndExchange(self, index, expected, value);
    }

    public static long getAndUpdate(AtomicLongArray self, int index, LongUnaryOperator function) {
        while (true) {
            long old = self.get(AtomicArrayMethods.checked(index, self.length()));
            long updated = function.applyAsLong(old);
            if (self.compareAndSet(index, old, updated)) {
                return old;
            }
        }
    }

    public static long updateAndGet(AtomicLongArray self, int index, LongUnaryOperator function) {
        while (true) {
            long old = self.get(AtomicArrayMethods.checked(index, self.length()));
            long updated = function.applyAsLong(old);
            if (self.compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }

    public static long getAndAccumulate(AtomicLongArray self, int index, long operand, LongBinaryOperator function) {
        while (true) {
            long old = self.get(AtomicArrayMethods.checked(index, self.length()));
            long updated = function.applyAsLong(old, operand);
            if (self.compareAndSet(index, old, updated)) {
                return old;
            }
        }
    }

    public static long accumulateAndGet(AtomicLongArray self, int index, long operand, LongBinaryOperator function) {
        while (true) {
            long old = self.get(AtomicArrayMethods.checked(index, self.length()));
            long updated = function.applyAsLong(old, operand);
            if (self.compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }
}

@Backports(AtomicReferenceArray.class)
final class AtomicReferenceArrayMethods {
    public static <V> V getPlain(AtomicReferenceArray<V> self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static <V> V getOpaque(AtomicReferenceArray<V> self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static <V> V getAcquire(AtomicReferenceArray<V> self, int index) {
        return self.get(AtomicArrayMethods.checked(index, self.length()));
    }

    public static <V> void lazySet(AtomicReferenceArray<V> self, int index, V value) {
        self.set(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static <V> void setPlain(AtomicReferenceArray<V> self, int index, V value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static <V> void setOpaque(AtomicReferenceArray<V> self, int index, V value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static <V> void setRelease(AtomicReferenceArray<V> self, int index, V value) {
        self.lazySet(AtomicArrayMethods.checked(index, self.length()), value);
    }

    public static <V> boolean weakCompareAndSetPlain(AtomicReferenceArray<V> self, int index, V expected, V value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static <V> boolean weakCompareAndSetVolatile(AtomicReferenceArray<V> self, int index, V expected, V value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static <V> boolean weakCompareAndSetAcquire(AtomicReferenceArray<V> self, int index, V expected, V value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static <V> boolean weakCompareAndSetRelease(AtomicReferenceArray<V> self, int index, V expected, V value) {
        return self.compareAndSet(AtomicArrayMethods.checked(index, self.length()), expected, value);
    }

    public static <V> V compareAndExchange(AtomicReferenceArray<V> self, int index, V expected, V value) {
        while (true) {
            V seen = self.get(AtomicArrayMethods.checked(index, self.length()));
            if (seen != expected || self.compareAndSet(index, expected, value)) {
                return seen;
            }
        }
    }

    public static <V> V compareAndExchangeAcquire(AtomicReferenceArray<V> self, int index, V expected, V value) {
        return compareAndExchange(self, index, expected, value);
    }

    public static <V> V compareAndExchangeRelease(AtomicReferenceArray<V> self, int index, V expected, V value) {
        return compareAndExchange(self, index, expected, value);
    }

    public static <V> V getAndUpdate(AtomicReferenceArray<V> self, int index, UnaryOperator<V> function) {
        while (true) {
            V old = self.get(AtomicArrayMethods.checked(index, self.length()));
            V updated = function.apply(old);
            if (self.compareAndSet(index, old, updated)) {
                return old;
            }
        }
    }

    public static <V> V updateAndGet(AtomicReferenceArray<V> self, int index, UnaryOperator<V> function) {
        while (true) {
            V old = self.get(AtomicArrayMethods.checked(index, self.length()));
            V updated = function.apply(old);
            if (self.compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }

    public static <V> V getAndAccumulate(AtomicReferenceArray<V> self, int index, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = self.get(AtomicArrayMethods.checked(index, self.length()));
            V updated = function.apply(old, operand);
            if (self.compareAndSet(index, old, updated)) {
                return old;
            }
        }
    }

    public static <V> V accumulateAndGet(AtomicReferenceArray<V> self, int index, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = self.get(AtomicArrayMethods.checked(index, self.length()));
            V updated = function.apply(old, operand);
            if (self.compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }
}
