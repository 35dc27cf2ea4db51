package desugar.backport;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import java.util.Spliterator;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

// The kinds of buffer share no typed methods, so each needs its own copy of these.

@Backports(ByteBuffer.class)
final class ByteBufferMethods {
    public static ByteBuffer slice(ByteBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static ByteBuffer get(ByteBuffer self, int index, byte[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static ByteBuffer get(ByteBuffer self, int index, byte[] target, int offset, int length) {
        ByteBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static ByteBuffer put(ByteBuffer self, int index, byte[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static ByteBuffer put(ByteBuffer self, int index, byte[] source, int offset, int length) {
        ByteBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static ByteBuffer put(ByteBuffer self, int index, ByteBuffer source, int offset, int length) {
        ByteBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        ByteBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        target.put(range);
        return self;
    }

    public static int mismatch(ByteBuffer self, ByteBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && self.get(self.position() + i) == other.get(other.position() + i)) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }
}

@Backports(CharBuffer.class)
final class CharBufferMethods {
    public static CharBuffer slice(CharBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static CharBuffer get(CharBuffer self, int index, char[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static CharBuffer get(CharBuffer self, int index, char[] target, int offset, int length) {
        CharBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static CharBuffer put(CharBuffer self, int index, char[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static CharBuffer put(CharBuffer self, int index, char[] source, int offset, int length) {
        CharBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static CharBuffer put(CharBuffer self, int index, CharBuffer source, int offset, int length) {
        CharBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        CharBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        if (range.hasArray()) {
            target.put(range);
        } else { // views of the same bytes may overlap, and old JVMs copy them forward
            char[] copy = new char[length];
            range.get(copy);
            target.put(copy);
        }
        return self;
    }

    public static int mismatch(CharBuffer self, CharBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && self.get(self.position() + i) == other.get(other.position() + i)) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }

    public static boolean isEmpty(CharBuffer self) {
        return !self.hasRemaining();
    }

    public static void getChars(CharBuffer self, int start, int end, char[] target, int offset) {
        Objects.checkFromToIndex(start, end, self.remaining());
        get(self, self.position() + start, target, offset, end - start);
    }

    public static IntStream chars(CharBuffer self) {
        return StreamSupport.intStream(() -> IntStream.range(self.position(), self.limit()).map(i -> self.get(i)).spliterator(),
                Spliterator.ORDERED | Spliterator.SIZED | Spliterator.SUBSIZED, false);
    }
}

@Backports(ShortBuffer.class)
final class ShortBufferMethods {
    public static ShortBuffer slice(ShortBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static ShortBuffer get(ShortBuffer self, int index, short[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static ShortBuffer get(ShortBuffer self, int index, short[] target, int offset, int length) {
        ShortBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static ShortBuffer put(ShortBuffer self, int index, short[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static ShortBuffer put(ShortBuffer self, int index, short[] source, int offset, int length) {
        ShortBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static ShortBuffer put(ShortBuffer self, int index, ShortBuffer source, int offset, int length) {
        ShortBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        ShortBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        if (range.hasArray()) {
            target.put(range);
        } else { // views of the same bytes may overlap, and old JVMs copy them forward
            short[] copy = new short[length];
            range.get(copy);
            target.put(copy);
        }
        return self;
    }

    public static int mismatch(ShortBuffer self, ShortBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && self.get(self.position() + i) == other.get(other.position() + i)) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }
}

@Backports(IntBuffer.class)
final class IntBufferMethods {
    public static IntBuffer slice(IntBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static IntBuffer get(IntBuffer self, int index, int[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static IntBuffer get(IntBuffer self, int index, int[] target, int offset, int length) {
        IntBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static IntBuffer put(IntBuffer self, int index, int[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static IntBuffer put(IntBuffer self, int index, int[] source, int offset, int length) {
        IntBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static IntBuffer put(IntBuffer self, int index, IntBuffer source, int offset, int length) {
        IntBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        IntBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        if (range.hasArray()) {
            target.put(range);
        } else { // views of the same bytes may overlap, and old JVMs copy them forward
            int[] copy = new int[length];
            range.get(copy);
            target.put(copy);
        }
        return self;
    }

    public static int mismatch(IntBuffer self, IntBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && self.get(self.position() + i) == other.get(other.position() + i)) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }
}

@Backports(LongBuffer.class)
final class LongBufferMethods {
    public static LongBuffer slice(LongBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static LongBuffer get(LongBuffer self, int index, long[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static LongBuffer get(LongBuffer self, int index, long[] target, int offset, int length) {
        LongBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static LongBuffer put(LongBuffer self, int index, long[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static LongBuffer put(LongBuffer self, int index, long[] source, int offset, int length) {
        LongBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static LongBuffer put(LongBuffer self, int index, LongBuffer source, int offset, int length) {
        LongBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        LongBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        if (range.hasArray()) {
            target.put(range);
        } else { // views of the same bytes may overlap, and old JVMs copy them forward
            long[] copy = new long[length];
            range.get(copy);
            target.put(copy);
        }
        return self;
    }

    public static int mismatch(LongBuffer self, LongBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && self.get(self.position() + i) == other.get(other.position() + i)) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }
}

@Backports(FloatBuffer.class)
final class FloatBufferMethods {
    public static FloatBuffer slice(FloatBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static FloatBuffer get(FloatBuffer self, int index, float[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static FloatBuffer get(FloatBuffer self, int index, float[] target, int offset, int length) {
        FloatBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static FloatBuffer put(FloatBuffer self, int index, float[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static FloatBuffer put(FloatBuffer self, int index, float[] source, int offset, int length) {
        FloatBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static FloatBuffer put(FloatBuffer self, int index, FloatBuffer source, int offset, int length) {
        FloatBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        FloatBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        if (range.hasArray()) {
            target.put(range);
        } else { // views of the same bytes may overlap, and old JVMs copy them forward
            float[] copy = new float[length];
            range.get(copy);
            target.put(copy);
        }
        return self;
    }

    public static int mismatch(FloatBuffer self, FloatBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && same(self.get(self.position() + i), other.get(other.position() + i))) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }

    private static boolean same(float a, float b) {
        return a == b || Float.isNaN(a) && Float.isNaN(b);
    }
}

@Backports(DoubleBuffer.class)
final class DoubleBufferMethods {
    public static DoubleBuffer slice(DoubleBuffer self, int index, int length) {
        return BufferMethods.narrowed(self.duplicate(), index, length).slice();
    }

    public static DoubleBuffer get(DoubleBuffer self, int index, double[] target) {
        return get(self, index, target, 0, target.length);
    }

    public static DoubleBuffer get(DoubleBuffer self, int index, double[] target, int offset, int length) {
        DoubleBuffer range = BufferMethods.narrowed(self.duplicate(), index, length);
        range.get(target, Objects.checkFromIndexSize(offset, length, target.length), length);
        return self;
    }

    public static DoubleBuffer put(DoubleBuffer self, int index, double[] source) {
        return put(self, index, source, 0, source.length);
    }

    public static DoubleBuffer put(DoubleBuffer self, int index, double[] source, int offset, int length) {
        DoubleBuffer target = BufferMethods.narrowed(BufferMethods.writable(self).duplicate(), index, length);
        target.put(source, Objects.checkFromIndexSize(offset, length, source.length), length);
        return self;
    }

    public static DoubleBuffer put(DoubleBuffer self, int index, DoubleBuffer source, int offset, int length) {
        DoubleBuffer target = BufferMethods.narrowed(BufferMethods.writableIfHeap(self).duplicate(), index, length);
        DoubleBuffer range = BufferMethods.narrowed(source.duplicate(), offset, length);
        BufferMethods.writable(target); // old JVMs let an empty range pass
        if (range.hasArray()) {
            target.put(range);
        } else { // views of the same bytes may overlap, and old JVMs copy them forward
            double[] copy = new double[length];
            range.get(copy);
            target.put(copy);
        }
        return self;
    }

    public static int mismatch(DoubleBuffer self, DoubleBuffer other) {
        int length = Math.min(self.remaining(), other.remaining());
        int i = 0;
        while (i < length && same(self.get(self.position() + i), other.get(other.position() + i))) {
            i++;
        }
        return BufferMethods.mismatchAfter(i, self, other);
    }

    private static boolean same(double a, double b) {
        return a == b || Double.isNaN(a) && Double.isNaN(b);
    }
}
