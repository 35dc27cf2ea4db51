package desugar.runtime.lang.invoke;

import java.nio.ByteOrder;
import sun.misc.Unsafe;

/**
 * A handle of Java 8. There is a subclass for each width of variable. The most used locations have a further
 * subclass each, since the JIT compiler knows the class of a constant handle but not what is in its fields.
 */
@SuppressWarnings("removal")
abstract class UnsafeHandle extends VarHandle {
    static final Unsafe UNSAFE = (Unsafe) Jdk.unsafe();

    private final Location location;

    UnsafeHandle(Class<?> varType, Location location, int modes) {
        super(varType, location.coordinates, modes);
        this.location = location;
    }

    static VarHandle of(Class<?> varType, Location location, int modes) {
        return (VarHandle) (location instanceof Location.OfField ? newForField(varType, (Location.OfField) location, modes) : newForAny(varType, location, modes));
    }

    static VarHandle ofElements(Class<?> arrayClass) {
        Class<?> element = arrayClass.getComponentType();
        if (element == null) {
            throw new IllegalArgumentException("not an array: " + arrayClass);
        }
        return (VarHandle) newForElement(element, new Location.OfElement(arrayClass));
    }

    // These return an Object, which spares the verifier the loading of the classes that the program does not use.

    private static Object newForAny(Class<?> varType, Location location, int modes) {
        if (!varType.isPrimitive()) {
            return new References(varType, location, modes);
        } else if (Bits.sizeOf(varType) == 8) {
            return new Longs(varType, location, modes);
        } else if (Bits.sizeOf(varType) == 4) {
            return new Ints(varType, location, modes);
        }
        return new Narrow(varType, location, modes);
    }

    private static Object newForField(Class<?> varType, Location.OfField field, int modes) {
        if (!varType.isPrimitive()) {
            return new ReferenceField(varType, field, modes);
        } else if (Bits.sizeOf(varType) == 8) {
            return new LongField(varType, field, modes);
        } else if (Bits.sizeOf(varType) == 4) {
            return new IntField(varType, field, modes);
        }
        return newForAny(varType, field, modes);
    }

    private static Object newForElement(Class<?> element, Location location) {
        if (!element.isPrimitive()) {
            return new ReferenceArray(element, location);
        } else if (element == long.class) {
            return new LongArray(location);
        } else if (element == int.class) {
            return new IntArray(location);
        }
        return newForAny(element, location, Sites.modesOf(element));
    }

    Object base(Object holder) {
        return location.base(holder);
    }

    long offset(Object holder, int index) {
        return location.offset(holder, index);
    }

    /** It serves int and float. */
    static class Ints extends UnsafeHandle {
        Ints(Class<?> varType, Location location, int modes) {
            super(varType, location, modes);
        }

        @Override
        public final long getPrimitive(Object holder, int index) {
            return UNSAFE.getInt(base(holder), offset(holder, index));
        }

        @Override
        public final long getVolatilePrimitive(Object holder, int index) {
            return UNSAFE.getIntVolatile(base(holder), offset(holder, index));
        }

        @Override
        public final void setPrimitive(Object holder, int index, long value) {
            UNSAFE.putInt(base(holder), offset(holder, index), (int) value);
        }

        @Override
        public final void setReleasePrimitive(Object holder, int index, long value) {
            UNSAFE.putOrderedInt(base(holder), offset(holder, index), (int) value);
        }

        @Override
        public final void setVolatilePrimitive(Object holder, int index, long value) {
            UNSAFE.putIntVolatile(base(holder), offset(holder, index), (int) value);
        }

        @Override
        public final boolean compareAndSetPrimitive(Object holder, int index, long expected, long value) {
            return UNSAFE.compareAndSwapInt(base(holder), offset(holder, index), (int) expected, (int) value);
        }

        @Override
        public final long getAndSetPrimitive(Object holder, int index, long value) {
            return UNSAFE.getAndSetInt(base(holder), offset(holder, index), (int) value);
        }

        @Override
        public final long getAndAddPrimitive(Object holder, int index, long value) {
            return varType == float.class ? super.getAndAddPrimitive(holder, index, value) : UNSAFE.getAndAddInt(base(holder), offset(holder, index), (int) value);
        }
    }

    /** It serves long and double. */
    static class Longs extends UnsafeHandle {
        Longs(Class<?> varType, Location location, int modes) {
            super(varType, location, modes);
        }

        @Override
        public final long getPrimitive(Object holder, int index) {
            return UNSAFE.getLong(base(holder), offset(holder, index));
        }

        @Override
        public final long getVolatilePrimitive(Object holder, int index) {
            return UNSAFE.getLongVolatile(base(holder), offset(holder, index));
        }

        @Override
        public final void setPrimitive(Object holder, int index, long value) {
            UNSAFE.putLong(base(holder), offset(holder, index), value);
        }

        @Override
        public final void setReleasePrimitive(Object holder, int index, long value) {
            UNSAFE.putOrderedLong(base(holder), offset(holder, index), value);
        }

        @Override
        public final void setVolatilePrimitive(Object holder, int index, long value) {
            UNSAFE.putLongVolatile(base(holder), offset(holder, index), value);
        }

        @Override
        public final boolean compareAndSetPrimitive(Object holder, int index, long expected, long value) {
            return UNSAFE.compareAndSwapLong(base(holder), offset(holder, index), expected, value);
        }

        @Override
        public final long getAndSetPrimitive(Object holder, int index, long value) {
            return UNSAFE.getAndSetLong(base(holder), offset(holder, index), value);
        }

        @Override
        public final long getAndAddPrimitive(Object holder, int index, long value) {
            return varType == double.class ? super.getAndAddPrimitive(holder, index, value) : UNSAFE.getAndAddLong(base(holder), offset(holder, index), value);
        }
    }

    /** Unsafe would store any object, so each value is checked first. */
    static class References extends UnsafeHandle {
        References(Class<?> varType, Location location, int modes) {
            super(varType, location, modes);
        }

        /** Comparing the classes settles the usual cases, and costs less than a cast to a class that is no constant. */
        final Object cast(Object value) {
            return value == null || varType == Object.class || value.getClass() == varType ? value : varType.cast(value);
        }

        Object checked(Object holder, Object value) {
            return cast(value);
        }

        @Override
        public final Object getReference(Object holder, int index) {
            return UNSAFE.getObject(base(holder), offset(holder, index));
        }

        @Override
        public final Object getVolatileReference(Object holder, int index) {
            return UNSAFE.getObjectVolatile(base(holder), offset(holder, index));
        }

        @Override
        public final void setReference(Object holder, int index, Object value) {
            UNSAFE.putObject(base(holder), offset(holder, index), checked(holder, value));
        }

        @Override
        public final void setReleaseReference(Object holder, int index, Object value) {
            UNSAFE.putOrderedObject(base(holder), offset(holder, index), checked(holder, value));
        }

        @Override
        public final void setVolatileReference(Object holder, int index, Object value) {
            UNSAFE.putObjectVolatile(base(holder), offset(holder, index), checked(holder, value));
        }

        @Override
        public final boolean compareAndSetReference(Object holder, int index, Object expected, Object value) {
            return UNSAFE.compareAndSwapObject(base(holder), offset(holder, index), cast(expected), checked(holder, value));
        }

        @Override
        public final Object getAndSetReference(Object holder, int index, Object value) {
            return UNSAFE.getAndSetObject(base(holder), offset(holder, index), checked(holder, value));
        }
    }

    /** It serves boolean, byte, short and char. Unsafe can compare and set only the int that such a variable is a part of. */
    static final class Narrow extends UnsafeHandle {
        private final int size;

        Narrow(Class<?> varType, Location location, int modes) {
            super(varType, location, modes);
            size = Bits.sizeOf(varType);
        }

        @Override
        public long getVolatilePrimitive(Object holder, int index) {
            Object base = base(holder);
            long offset = offset(holder, index);
            return size == 1 ? UNSAFE.getByteVolatile(base, offset) : varType == char.class ? UNSAFE.getCharVolatile(base, offset) : UNSAFE.getShortVolatile(base, offset);
        }

        @Override
        public void setPrimitive(Object holder, int index, long value) {
            if (size == 1) {
                UNSAFE.putByte(base(holder), offset(holder, index), (byte) value);
            } else {
                UNSAFE.putShort(base(holder), offset(holder, index), (short) value);
            }
        }

        @Override
        public void setReleasePrimitive(Object holder, int index, long value) {
            UNSAFE.storeFence();
            setPrimitive(holder, index, value);
        }

        @Override
        public void setVolatilePrimitive(Object holder, int index, long value) {
            if (size == 1) {
                UNSAFE.putByteVolatile(base(holder), offset(holder, index), (byte) value);
            } else {
                UNSAFE.putShortVolatile(base(holder), offset(holder, index), (short) value);
            }
        }

        @Override
        public boolean compareAndSetPrimitive(Object holder, int index, long expected, long value) {
            Object base = base(holder);
            long offset = offset(holder, index);
            int position = (int) offset & 3;
            int shift = 8 * (ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? 4 - size - position : position);
            int mask = (1 << 8 * size) - 1 << shift;
            int word;
            do {
                word = UNSAFE.getIntVolatile(base, offset - position);
                if (((word ^ (int) expected << shift) & mask) != 0) {
                    return false;
                }
            } while (!UNSAFE.compareAndSwapInt(base, offset - position, word, word & ~mask | (int) value << shift & mask));
            return true;
        }
    }

    static final class IntField extends Ints {
        private final Class<?> receiver;
        private final long offset;

        IntField(Class<?> varType, Location.OfField field, int modes) {
            super(varType, field, modes);
            receiver = field.coordinates[0];
            offset = field.offset;
        }

        @Override
        Object base(Object holder) {
            return holder;
        }

        @Override
        long offset(Object holder, int index) {
            Location.checkHolder(receiver, holder);
            return offset;
        }
    }

    static final class LongField extends Longs {
        private final Class<?> receiver;
        private final long offset;

        LongField(Class<?> varType, Location.OfField field, int modes) {
            super(varType, field, modes);
            receiver = field.coordinates[0];
            offset = field.offset;
        }

        @Override
        Object base(Object holder) {
            return holder;
        }

        @Override
        long offset(Object holder, int index) {
            Location.checkHolder(receiver, holder);
            return offset;
        }
    }

    static final class ReferenceField extends References {
        private final Class<?> receiver;
        private final long offset;

        ReferenceField(Class<?> varType, Location.OfField field, int modes) {
            super(varType, field, modes);
            receiver = field.coordinates[0];
            offset = field.offset;
        }

        @Override
        Object base(Object holder) {
            return holder;
        }

        @Override
        long offset(Object holder, int index) {
            Location.checkHolder(receiver, holder);
            return offset;
        }
    }

    static final class IntArray extends Ints {
        IntArray(Location location) {
            super(int.class, location, Sites.ALL);
        }

        @Override
        Object base(Object holder) {
            return int[].class.cast(holder);
        }

        @Override
        long offset(Object holder, int index) {
            return Unsafe.ARRAY_INT_BASE_OFFSET + Unsafe.ARRAY_INT_INDEX_SCALE * Location.checkIndex(index, ((int[]) holder).length);
        }
    }

    static final class LongArray extends Longs {
        LongArray(Location location) {
            super(long.class, location, Sites.ALL);
        }

        @Override
        Object base(Object holder) {
            return long[].class.cast(holder);
        }

        @Override
        long offset(Object holder, int index) {
            return Unsafe.ARRAY_LONG_BASE_OFFSET + Unsafe.ARRAY_LONG_INDEX_SCALE * Location.checkIndex(index, ((long[]) holder).length);
        }
    }

    static final class ReferenceArray extends References {
        private final Class<?> arrayClass;

        ReferenceArray(Class<?> element, Location location) {
            super(element, location, Sites.WITHOUT_ARITHMETIC);
            arrayClass = location.coordinates[0];
        }

        @Override
        Object base(Object holder) {
            Location.checkHolder(arrayClass, holder);
            return (Object[]) holder;
        }

        @Override
        long offset(Object holder, int index) {
            return Unsafe.ARRAY_OBJECT_BASE_OFFSET + Unsafe.ARRAY_OBJECT_INDEX_SCALE * Location.checkIndex(index, ((Object[]) holder).length);
        }

        @Override
        Object checked(Object holder, Object value) {
            return holder.getClass() == arrayClass ? cast(value) : checkedForSubtype(holder, value);
        }

        private Object checkedForSubtype(Object array, Object value) {
            if (cast(value) != null && !array.getClass().getComponentType().isInstance(value)) {
                throw new ArrayStoreException();
            }
            return value;
        }
    }
}
