package desugar.runtime.lang.invoke;

import java.lang.reflect.Array;
import java.lang.reflect.Method;

/** Checks the coordinates of a variable, and turns them into the object and the offset that Unsafe takes. */
@SuppressWarnings("removal")
abstract class Location {
    final Class<?>[] coordinates;

    Location(Class<?>... coordinates) {
        this.coordinates = coordinates;
    }

    Object base(Object holder) {
        return holder;
    }

    abstract long offset(Object holder, int index);

    /** It also throws for null. */
    static void checkHolder(Class<?> type, Object holder) {
        if (holder.getClass() != type) {
            type.cast(holder);
        }
    }

    static long checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw outOfBounds(index, length);
        }
        return index;
    }

    private static RuntimeException outOfBounds(int index, int length) {
        return new ArrayIndexOutOfBoundsException(describeIndex(index, length));
    }

    static String describeIndex(int index, int length) {
        return "Index " + index + " out of bounds for length " + length;
    }

    static final class OfField extends Location {
        final long offset;

        OfField(Class<?> receiver, long offset) {
            super(receiver);
            this.offset = offset;
        }

        @Override
        long offset(Object holder, int index) {
            checkHolder(coordinates[0], holder);
            return offset;
        }
    }

    /** The first access initialises the class. */
    static final class OfStaticField extends Location {
        private static final Method ENSURE = Jdk.method(sun.misc.Unsafe.class, "ensureClassInitialized", Class.class);
        private static final Method IS_PENDING = Jdk.method(sun.misc.Unsafe.class, "shouldBeInitialized", Class.class);

        private final Class<?> declarer;
        private final Object base;
        private final long offset;
        private volatile boolean isInitialized;

        OfStaticField(Class<?> declarer, Object base, long offset) {
            this.declarer = declarer;
            this.base = base;
            this.offset = offset;
        }

        @Override
        Object base(Object holder) {
            return base;
        }

        @Override
        long offset(Object holder, int index) {
            if (!isInitialized) {
                initialize();
            }
            return offset;
        }

        /** The initialiser itself may get here, and other threads must then still wait for its end. */
        private void initialize() {
            Jdk.call(ENSURE, UnsafeHandle.UNSAFE, declarer);
            isInitialized = !(Boolean) Jdk.call(IS_PENDING, UnsafeHandle.UNSAFE, declarer);
        }
    }

    static final class OfElement extends Location {
        private final long first;
        private final int scale;

        OfElement(Class<?> arrayClass) {
            super(arrayClass, int.class);
            first = UnsafeHandle.UNSAFE.arrayBaseOffset(arrayClass);
            scale = UnsafeHandle.UNSAFE.arrayIndexScale(arrayClass);
        }

        @Override
        long offset(Object holder, int index) {
            checkHolder(coordinates[0], holder);
            return first + scale * checkIndex(index, Array.getLength(holder));
        }
    }
}
