package desugar.backport;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

// A stronger memory order always serves for a weaker one.

@Backports(AtomicBoolean.class)
final class AtomicBooleanMethods {
    public static boolean getPlain(AtomicBoolean self) {
        return self.get();
    }

    public static boolean getOpaque(AtomicBoolean self) {
        return self.get();
    }

    public static boolean getAcquire(AtomicBoolean self) {
        return self.get();
    }

    public static void lazySet(AtomicBoolean self, boolean value) {
        self.set(value);
    }

    public static void setPlain(AtomicBoolean self, boolean value) {
        self.lazySet(value);
    }

    public static void setOpaque(AtomicBoolean self, boolean value) {
        self.lazySet(value);
    }

    public static void setRelease(AtomicBoolean self, boolean value) {
        self.lazySet(value);
    }

    public static boolean weakCompareAndSetPlain(AtomicBoolean self, boolean expected, boolean value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetVolatile(AtomicBoolean self, boolean expected, boolean value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetAcquire(AtomicBoolean self, boolean expected, boolean value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetRelease(AtomicBoolean self, boolean expected, boolean value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean compareAndExchange(AtomicBoolean self, boolean expected, boolean value) {
        while (true) {
            boolean seen = self.get();
            if (seen != expected || self.compareAndSet(expected, value)) {
                return seen;
            }
        }
    }

    public static boolean compareAndExchangeAcquire(AtomicBoolean self, boolean expected, boolean value) {
        return compareAndExchange(self, expected, value);
    }

    public static boolean compareAndExchangeRelease(AtomicBoolean self, boolean expected, boolean value) {
        return compareAndExchange(self, expected, value);
    }
}

@Backports(AtomicInteger.class)
final class AtomicIntegerMethods {
    public static int getPlain(AtomicInteger self) {
        return self.get();
    }

    public static int getOpaque(AtomicInteger self) {
        return self.get();
    }

    public static int getAcquire(AtomicInteger self) {
        return self.get();
    }

    public static void lazySet(AtomicInteger self, int value) {
        self.set(value);
    }

    public static void setPlain(AtomicInteger self, int value) {
        self.lazySet(value);
    }

    public static void setOpaque(AtomicInteger self, int value) {
        self.lazySet(value);
    }

    public static void setRelease(AtomicInteger self, int value) {
        self.lazySet(value);
    }

    public static boolean weakCompareAndSetPlain(AtomicInteger self, int expected, int value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetVolatile(AtomicInteger self, int expected, int value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetAcquire(AtomicInteger self, int expected, int value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetRelease(AtomicInteger self, int expected, int value) {
        return self.compareAndSet(expected, value);
    }

    public static int compareAndExchange(AtomicInteger self, int expected, int value) {
        while (true) {
            int seen = self.get();
            if (seen != expected || self.compareAndSet(expected, value)) {
                return seen;
            }
        }
    }

    public static int compareAndExchangeAcquire(AtomicInteger self, int expected, int value) {
        return compareAndExchange(self, expected, value);
    }

    public static int compareAndExchangeRelease(AtomicInteger self, int expected, int value) {
        return compareAndExchange(self, expected, value);
    }

    public static int getAndUpdate(AtomicInteger self, IntUnaryOperator function) {
        while (true) {
            int old = self.get();
            int updated = function.applyAsInt(old);
            if (self.compareAndSet(old, updated)) {
                return old;
            }
        }
    }

    public static int updateAndGet(AtomicInteger self, IntUnaryOperator function) {
        while (true) {
            int old = self.get();
            int updated = function.applyAsInt(old);
            if (self.compareAndSet(old, updated)) {
                return updated;
            }
        }
    }

    public static int getAndAccumulate(AtomicInteger self, int operand, IntBinaryOperator function) {
        while (true) {
            int old = self.get();
            int updated = function.applyAsInt(old, operand);
            if (self.compareAndSet(old, updated)) {
                return old;
            }
        }
    }

    public static int accumulateAndGet(AtomicInteger self, int operand, IntBinaryOperator function) {
        while (true) {
            int old = self.get();
            int updated = function.applyAsInt(old, operand);
            if (self.compareAndSet(old, updated)) {
                return updated;
            }
        }
    }
}

@Backports(AtomicLong.class)
final class AtomicLongMethods {
    public static long getPlain(AtomicLong self) {
        return self.get();
    }

    public static long getOpaque(AtomicLong self) {
        return self.get();
    }

    public static long getAcquire(AtomicLong self) {
        return self.get();
    }

    public static void lazySet(AtomicLong self, long value) {
        self.set(value);
    }

    public static void setPlain(AtomicLong self, long value) {
        self.lazySet(value);
    }

    public static void setOpaque(AtomicLong self, long value) {
        self.lazySet(value);
    }

    public static void setRelease(AtomicLong self, long value) {
        self.lazySet(value);
    }

    public static boolean weakCompareAndSetPlain(AtomicLong self, long expected, long value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetVolatile(AtomicLong self, long expected, long value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetAcquire(AtomicLong self, long expected, long value) {
        return self.compareAndSet(expected, value);
    }

    public static boolean weakCompareAndSetRelease(AtomicLong self, long expected, long value) {
        return self.compareAndSet(expected, value);
    }

    public static long compareAndExchange(AtomicLong self, long expected, long value) {
        while (true) {
            long seen = self.get();
            if (seen != expected || self.compareAndSet(expected, value)) {
                return seen;
            }
        }
    }

    public static long compareAndExchangeAcquire(AtomicLong self, long expected, long value) {
        return compareAndExchange(self, expected, value);
    }

    public static long compareAndExchangeRelease(AtomicLong self, long expected, long value) {
        return compareAndExchange(self, expected, value);
    }

    public static long getAndUpdate(AtomicLong self, LongUnaryOperator function) {
        while (true) {
            long old = self.get();
            long updated = function.applyAsLong(old);
            if (self.compareAndSet(old, updated)) {
                return old;
            }
        }
    }

    public static long updateAndGet(AtomicLong self, LongUnaryOperator function) {
        while (true) {
            long old = self.get();
            long updated = function.applyAsLong(old);
            if (self.compareAndSet(old, updated)) {
                return updated;
            }
        }
    }

    public static long getAndAccumulate(AtomicLong self, long operand, LongBinaryOperator function) {
        while (true) {
            long old = self.get();
            long updated = function.applyAsLong(old, operand);
            if (self.compareAndSet(old, updated)) {
                return old;
            }
        }
    }

    public static long accumulateAndGet(AtomicLong self, long operand, LongBinaryOperator function) {
        while (true) {
            long old = self.get();
            long updated = function.applyAsLong(old, operand);
            if (self.compareAndSet(old, updated)) {
                return updated;
            }
        }
    }
}

@Backports(AtomicReference.class)
final class AtomicReferenceMethods {
    public static <V> V getPlain(AtomicReference<V> self) {
        return self.get();
    }

    public static <V> V getOpaque(AtomicReference<V> self) {
        return self.get();
    }

    public static <V> V getAcquire(AtomicReference<V> self) {
        return self.get();
    }

    public static <V> void lazySet(AtomicReference<V> self, V value) {
        self.set(value);
    }

    public static <V> void setPlain(AtomicReference<V> self, V value) {
        self.lazySet(value);
    }

    public static <V> void setOpaque(AtomicReference<V> self, V value) {
        self.lazySet(value);
    }

    public static <V> void setRelease(AtomicReference<V> self, V value) {
        self.lazySet(value);
    }

    public static <V> boolean weakCompareAndSetPlain(AtomicReference<V> self, V expected, V value) {
        return self.compareAndSet(expected, value);
    }

    public static <V> boolean weakCompareAndSetVolatile(AtomicReference<V> self, V expected, V value) {
        return self.compareAndSet(expected, value);
    }

    public static <V> boolean weakCompareAndSetAcquire(AtomicReference<V> self, V expected, V value) {
        return self.compareAndSet(expected, value);
    }

    public static <V> boolean weakCompareAndSetRelease(AtomicReference<V> self, V expected, V value) {
        return self.compareAndSet(expected, value);
    }

    public static <V> V compareAndExchange(AtomicReference<V> self, V expected, V value) {
        while (true) {
            V seen = self.get();
            if (seen != expected || self.compareAndSet(expected, value)) {
                return seen;
            }
        }
    }

    public static <V> V compareAndExchangeAcquire(AtomicReference<V> self, V expected, V value) {
        return compareAndExchange(self, expected, value);
    }

    public static <V> V compareAndExchangeRelease(AtomicReference<V> self, V expected, V value) {
        return compareAndExchange(self, expected, value);
    }

    public static <V> V getAndUpdate(AtomicReference<V> self, UnaryOperator<V> function) {
        while (true) {
            V old = self.get();
            V updated = function.apply(old);
            if (self.compareAndSet(old, updated)) {
                return old;
            }
        }
    }

    public static <V> V updateAndGet(AtomicReference<V> self, UnaryOperator<V> function) {
        while (true) {
            V old = self.get();
            V updated = function.apply(old);
            if (self.compareAndSet(old, updated)) {
                return updated;
            }
        }
    }

    public static <V> V getAndAccumulate(AtomicReference<V> self, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = self.get();
            V updated = function.apply(old, operand);
            if (self.compareAndSet(old, updated)) {
                return old;
            }
        }
    }

    public static <V> V accumulateAndGet(AtomicReference<V> self, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = self.get();
            V updated = function.apply(old, operand);
            if (self.compareAndSet(old, updated)) {
                return updated;
            }
        }
    }
}
