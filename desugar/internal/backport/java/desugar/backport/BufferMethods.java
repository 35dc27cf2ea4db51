package desugar.backport;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ReadOnlyBufferException;
import java.nio.ShortBuffer;
import java.util.Objects;

/** The seven kinds of buffer had these methods before their common superclass did. */
@Backports(Buffer.class)
final class BufferMethods {
    public static Buffer slice(Buffer self) {
        if (self instanceof ByteBuffer) {
            return ((ByteBuffer) self).slice();
        }
        if (self instanceof CharBuffer) {
            return ((CharBuffer) self).slice();
        }
        if (self instanceof ShortBuffer) {
            return ((ShortBuffer) self).slice();
        }
        if (self instanceof IntBuffer) {
            return ((IntBuffer) self).slice();
        }
        if (self instanceof LongBuffer) {
            return ((LongBuffer) self).slice();
        }
        if (self instanceof FloatBuffer) {
            return ((FloatBuffer) self).slice();
        }
        return ((DoubleBuffer) self).slice();
    }

    public static Buffer duplicate(Buffer self) {
        if (self instanceof ByteBuffer) {
            return ((ByteBuffer) self).duplicate();
        }
        if (self instanceof CharBuffer) {
            return ((CharBuffer) self).duplicate();
        }
        if (self instanceof ShortBuffer) {
            return ((ShortBuffer) self).duplicate();
        }
        if (self instanceof IntBuffer) {
            return ((IntBuffer) self).duplicate();
        }
        if (self instanceof LongBuffer) {
            return ((LongBuffer) self).duplicate();
        }
        if (self instanceof FloatBuffer) {
            return ((FloatBuffer) self).duplicate();
        }
        return ((DoubleBuffer) self).duplicate();
    }

    public static boolean isDirect(Buffer self) {
        if (self instanceof ByteBuffer) {
            return ((ByteBuffer) self).isDirect();
        }
        if (self instanceof CharBuffer) {
            return ((CharBuffer) self).isDirect();
        }
        if (self instanceof ShortBuffer) {
            return ((ShortBuffer) self).isDirect();
        }
        if (self instanceof IntBuffer) {
            return ((IntBuffer) self).isDirect();
        }
        if (self instanceof LongBuffer) {
            return ((LongBuffer) self).isDirect();
        }
        if (self instanceof FloatBuffer) {
            return ((FloatBuffer) self).isDirect();
        }
        return ((DoubleBuffer) self).isDirect();
    }

    public static boolean hasArray(Buffer self) {
        if (self instanceof ByteBuffer) {
            return ((ByteBuffer) self).hasArray();
        }
        if (self instanceof CharBuffer) {
            return ((CharBuffer) self).hasArray();
        }
        if (self instanceof ShortBuffer) {
            return ((ShortBuffer) self).hasArray();
        }
        if (self instanceof IntBuffer) {
            return ((IntBuffer) self).hasArray();
        }
        if (self instanceof LongBuffer) {
            return ((LongBuffer) self).hasArray();
        }
        if (self instanceof FloatBuffer) {
            return ((FloatBuffer) self).hasArray();
        }
        return ((DoubleBuffer) self).hasArray();
    }

    public static Object array(Buffer self) {
        if (self instanceof ByteBuffer) {
            return ((ByteBuffer) self).array();
        }
        if (self instanceof CharBuffer) {
            return ((CharBuffer) self).array();
        }
        if (self instanceof ShortBuffer) {
            return ((ShortBuffer) self).array();
        }
        if (self instanceof IntBuffer) {
            return ((IntBuffer) self).array();
        }
        if (self instanceof LongBuffer) {
            return ((LongBuffer) self).array();
        }
        if (self instanceof FloatBuffer) {
            return ((FloatBuffer) self).array();
        }
        return ((DoubleBuffer) self).array();
    }

    public static int arrayOffset(Buffer self) {
        if (self instanceof ByteBuffer) {
            return ((ByteBuffer) self).arrayOffset();
        }
        if (self instanceof CharBuffer) {
            return ((CharBuffer) self).arrayOffset();
        }
        if (self instanceof ShortBuffer) {
            return ((ShortBuffer) self).arrayOffset();
        }
        if (self instanceof IntBuffer) {
            return ((IntBuffer) self).arrayOffset();
        }
        if (self instanceof LongBuffer) {
            return ((LongBuffer) self).arrayOffset();
        }
        if (self instanceof FloatBuffer) {
            return ((FloatBuffer) self).arrayOffset();
        }
        return ((DoubleBuffer) self).arrayOffset();
    }

    public static Buffer slice(Buffer self, int index, int length) {
        return slice(narrowed(duplicate(self), index, length));
    }

    /** Makes a duplicate span a range, so that relative operations on it are absolute ones on the original. */
    static <B extends Buffer> B narrowed(B duplicate, int index, int length) {
        Objects.checkFromIndexSize(index, length, duplicate.limit());
        duplicate.position(index).limit(index + length);
        return duplicate;
    }

    static <B extends Buffer> B writable(B buffer) {
        if (buffer.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        return buffer;
    }

    /** When a buffer is put into a read-only one, a heap buffer refuses before it checks bounds, and the other kinds after. */
    static <B extends Buffer> B writableIfHeap(B buffer) {
        return buffer.isReadOnly() && buffer.getClass().getName().startsWith("java.nio.Heap") ? writable(buffer) : buffer;
    }

    /** Returns the result of mismatch for buffers that agree in their first {@code common} elements. */
    static int mismatchAfter(int common, Buffer a, Buffer b) {
        return common == a.remaining() && common == b.remaining() ? -1 : common;
    }
}
