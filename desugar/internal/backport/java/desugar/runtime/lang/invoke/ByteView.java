package desugar.runtime.lang.invoke;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;
import sun.misc.Unsafe;

/** A handle of Java 8 that sees wider values in the bytes of an array or a buffer. As in Java 25, only a direct buffer has more than plain access. */
@SuppressWarnings("removal")
abstract class ByteView extends VarHandle {
    static final Unsafe UNSAFE = UnsafeHandle.UNSAFE;

    /** Other processors may trap on a value that is not aligned. */
    private static final boolean ALLOWS_UNALIGNED = " amd64 x86_64 x86 i386 aarch64 ppc64 ppc64le s390x ".contains(" " + System.getProperty("os.arch") + " ");

    final int size;
    final ByteOrder order;
    final boolean isSwapped;

    ByteView(Class<?> varType, Class<?> holder, int modes, ByteOrder order) {
        super(varType, new Class<?>[] {holder, int.class}, modes);
        size = Bits.sizeOf(varType);
        this.order = order;
        isSwapped = order != ByteOrder.nativeOrder();
    }

    static VarHandle of(Class<?> viewArrayClass, ByteOrder order, boolean isOfBuffer) {
        Objects.requireNonNull(order);
        Class<?> type = viewArrayClass.getComponentType();
        if (type == null) {
            throw new IllegalArgumentException("not an array: " + viewArrayClass);
        } else if (!type.isPrimitive() || Bits.sizeOf(type) == 1) {
            throw new UnsupportedOperationException();
        }
        return (VarHandle) newView(type, order, isOfBuffer);
    }

    /** It returns an Object, which spares the verifier the loading of the classes that the program does not use. */
    private static Object newView(Class<?> type, ByteOrder order, boolean isOfBuffer) {
        if (isOfBuffer) {
            return new OfBuffer(type, order);
        } else if (!ALLOWS_UNALIGNED) {
            return new OfArray(type, order);
        } else if (Bits.sizeOf(type) == 8) {
            return new Longs(type, order);
        } else if (Bits.sizeOf(type) == 4) {
            return new Ints(type, order);
        }
        return new Shorts(type, order);
    }

    static long offset(byte[] array, int index, int size) {
        return Unsafe.ARRAY_BYTE_BASE_OFFSET + Location.checkIndex(index, array.length - size + 1);
    }

    /** Gives the low bytes of a number as the bits of the variable's type, in the same order or reversed. */
    final long ordered(long bits, boolean isReversed) {
        int unused = 64 - 8 * size;
        long high = isReversed ? Long.reverseBytes(bits) : bits << unused;
        return varType == char.class ? high >>> unused : high >> unused;
    }

    static final class Shorts extends ByteView {
        private final int mask;

        Shorts(Class<?> varType, ByteOrder order) {
            super(varType, byte[].class, Sites.PLAIN, order);
            mask = varType == char.class ? 0xFFFF : -1;
        }

        private short ordered(short bits) {
            return isSwapped ? Short.reverseBytes(bits) : bits;
        }

        @Override
        public long getPrimitive(Object holder, int index) {
            return ordered(UNSAFE.getShort((byte[]) holder, offset((byte[]) holder, index, 2))) & mask;
        }

        @Override
        public void setPrimitive(Object holder, int index, long value) {
            UNSAFE.putShort((byte[]) holder, offset((byte[]) holder, index, 2), ordered((short) value));
        }
    }

    static final class Ints extends ByteView {
        Ints(Class<?> varType, ByteOrder order) {
            super(varType, byte[].class, Sites.PLAIN, order);
        }

        private int ordered(int bits) {
            return isSwapped ? Integer.reverseBytes(bits) : bits;
        }

        @Override
        public long getPrimitive(Object holder, int index) {
            return ordered(UNSAFE.getInt((byte[]) holder, offset((byte[]) holder, index, 4)));
        }

        @Override
        public void setPrimitive(Object holder, int index, long value) {
            UNSAFE.putInt((byte[]) holder, offset((byte[]) holder, index, 4), ordered((int) value));
        }
    }

    static final class Longs extends ByteView {
        Longs(Class<?> varType, ByteOrder order) {
            super(varType, byte[].class, Sites.PLAIN, order);
        }

        private long ordered(long bits) {
            return isSwapped ? Long.reverseBytes(bits) : bits;
        }

        @Override
        public long getPrimitive(Object holder, int index) {
            return ordered(UNSAFE.getLong((byte[]) holder, offset((byte[]) holder, index, 8)));
        }

        @Override
        public void setPrimitive(Object holder, int index, long value) {
            UNSAFE.putLong((byte[]) holder, offset((byte[]) holder, index, 8), ordered(value));
        }
    }

    /** It takes one byte at a time. */
    static final class OfArray extends ByteView {
        OfArray(Class<?> varType, ByteOrder order) {
            super(varType, byte[].class, Sites.PLAIN, order);
        }

        @Override
        public long getPrimitive(Object holder, int index) {
            byte[] array = (byte[]) holder;
            offset(array, index, size);
            long bits = 0;
            for (int i = 0; i < size; i++) {
                bits = bits << 8 | array[index + i] & 0xFF;
            }
            return ordered(bits, order != ByteOrder.BIG_ENDIAN);
        }

        @Override
        public void setPrimitive(Object holder, int index, long value) {
            byte[] array = (byte[]) holder;
            offset(array, index, size);
            long bits = ordered(value, order != ByteOrder.LITTLE_ENDIAN);
            for (int i = 0; i < size; i++) {
                array[index + i] = (byte) (bits >> 8 * i);
            }
        }
    }

    static final class OfBuffer extends ByteView {
        /** It accesses the buffer's memory in the native order. */
        private final VarHandle memory;

        OfBuffer(Class<?> varType, ByteOrder order) {
            super(varType, ByteBuffer.class, modesOf(varType), order);
            memory = UnsafeHandle.of(varType, new InDirectBuffer(size), supportedModes);
        }

        private static int modesOf(Class<?> type) {
            return Bits.sizeOf(type) == 2 ? Sites.READS_AND_WRITES : type == int.class || type == long.class ? Sites.ALL : Sites.WITHOUT_ARITHMETIC;
        }

        static ByteBuffer checked(Object holder, int index, int size) {
            ByteBuffer buffer = (ByteBuffer) holder;
            if (index < 0 || index > buffer.limit() - size) {
                throw new IndexOutOfBoundsException(Location.describeIndex(index, buffer.limit() - size + 1));
            }
            return buffer;
        }

        static Object direct(Object holder) {
            if (!((ByteBuffer) holder).isDirect()) {
                throw new IllegalStateException("Atomic access not supported for heap buffer");
            }
            return holder;
        }

        private static Object writable(Object holder) {
            if (((ByteBuffer) holder).isReadOnly()) {
                throw new ReadOnlyBufferException();
            }
            return holder;
        }

        @Override
        public long getPrimitive(Object holder, int index) {
            ByteBuffer buffer = checked(holder, index, size);
            return ordered(size == 8 ? buffer.getLong(index) : size == 4 ? buffer.getInt(index) : buffer.getShort(index), buffer.order() != order);
        }

        @Override
        public void setPrimitive(Object holder, int index, long value) {
            ByteBuffer buffer = checked(writable(holder), index, size);
            long bits = ordered(value, buffer.order() != order);
            if (size == 8) {
                buffer.putLong(index, bits);
            } else if (size == 4) {
                buffer.putInt(index, (int) bits);
            } else {
                buffer.putShort(index, (short) bits);
            }
        }

        @Override
        public long getVolatilePrimitive(Object holder, int index) {
            return ordered(memory.getVolatilePrimitive(holder, index), isSwapped);
        }

        @Override
        public void setReleasePrimitive(Object holder, int index, long value) {
            memory.setReleasePrimitive(writable(direct(holder)), index, ordered(value, isSwapped));
        }

        @Override
        public void setVolatilePrimitive(Object holder, int index, long value) {
            memory.setVolatilePrimitive(writable(direct(holder)), index, ordered(value, isSwapped));
        }

        @Override
        public boolean compareAndSetPrimitive(Object holder, int index, long expected, long value) {
            return memory.compareAndSetPrimitive(writable(direct(holder)), index, ordered(expected, isSwapped), ordered(value, isSwapped));
        }

        // An update begins with a read, but must first refuse a read-only buffer.

        @Override
        public long getAndSetPrimitive(Object holder, int index, long value) {
            return super.getAndSetPrimitive(writable(direct(holder)), index, value);
        }

        @Override
        public long getAndAddPrimitive(Object holder, int index, long value) {
            return super.getAndAddPrimitive(writable(direct(holder)), index, value);
        }

        @Override
        public long getAndBitwiseOrPrimitive(Object holder, int index, long value) {
            return super.getAndBitwiseOrPrimitive(writable(direct(holder)), index, value);
        }

        @Override
        public long getAndBitwiseAndPrimitive(Object holder, int index, long value) {
            return super.getAndBitwiseAndPrimitive(writable(direct(holder)), index, value);
        }

        @Override
        public long getAndBitwiseXorPrimitive(Object holder, int index, long value) {
            return super.getAndBitwiseXorPrimitive(writable(direct(holder)), index, value);
        }
    }

    static final class InDirectBuffer extends Location {
        private static final long ADDRESS;

        static {
            try {
                ADDRESS = UNSAFE.objectFieldOffset(Buffer.class.getDeclaredField("address"));
            } catch (NoSuchFieldException e) {
                throw new LinkageError("Buffer.address", e);
            }
        }

        private final int size;

        InDirectBuffer(int size) {
            super(ByteBuffer.class, int.class);
            this.size = size;
        }

        @Override
        Object base(Object holder) {
            return null;
        }

        @Override
        long offset(Object holder, int index) {
            long address = UNSAFE.getLong(OfBuffer.checked(OfBuffer.direct(holder), index, size), ADDRESS) + index;
            if ((address & size - 1) != 0) {
                throw new IllegalStateException("Misaligned access at index: " + index);
            }
            return address;
        }
    }
}
