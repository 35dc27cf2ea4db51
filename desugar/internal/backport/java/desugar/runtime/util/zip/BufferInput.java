package desugar.runtime.util.zip;

import desugar.runtime.lang.JdkMethod;
import desugar.runtime.lang.WeakIdentityMap;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * The buffer that an Inflater or Deflater reads, on a JVM where those take only arrays. Before each step the compressor
 * is given what remains in the buffer, and after it the buffer's position is moved past what the compressor took.
 */
public final class BufferInput {
    private static final WeakIdentityMap<Object, BufferInput> BY_COMPRESSOR = new WeakIdentityMap<>();

    /** Java 5 and 6 lack this method, and each user of a compressor needs this class. */
    private static final JdkMethod DEFLATE_AND_FLUSH = new JdkMethod(Deflater.class, "deflate", byte[].class, int.class, int.class, int.class);

    private final ByteBuffer buffer;

    /** This is a copy of what remained in a buffer without an array. It serves until the program moves the buffer's bounds. */
    private ByteBuffer copy;
    private int expectedPosition;
    private int expectedLimit;

    private BufferInput(ByteBuffer buffer) {
        this.buffer = Objects.requireNonNull(buffer);
    }

    /** The compressor is an Inflater or a Deflater. */
    public static void set(Object compressor, ByteBuffer buffer) {
        BufferInput input = new BufferInput(buffer);
        BY_COMPRESSOR.put(compressor, input);
        input.feed(compressor);
    }

    public static void forget(Object compressor) {
        if (BY_COMPRESSOR.get(compressor) != null) {
            BY_COMPRESSOR.remove(compressor);
        }
    }

    /** Returns the compressor's buffer, or null if its input is an array. */
    public static ByteBuffer bufferOf(Object compressor) {
        BufferInput input = BY_COMPRESSOR.get(compressor);
        return input == null ? null : input.buffer;
    }

    public static int inflate(Inflater inflater, byte[] output, int offset, int length) throws DataFormatException {
        BufferInput input = BY_COMPRESSOR.get(inflater);
        if (input == null) {
            return inflater.inflate(output, offset, length);
        }
        input.feed(inflater);
        try {
            return inflater.inflate(output, offset, length);
        } finally {
            input.advance(input.buffer.remaining() - inflater.getRemaining());
        }
    }

    public static int deflate(Deflater deflater, byte[] output, int offset, int length, int flush) {
        BufferInput input = BY_COMPRESSOR.get(deflater);
        if (input == null) {
            return step(deflater, output, offset, length, flush);
        }
        input.feed(deflater);
        long before = deflater.getBytesRead();
        int count = step(deflater, output, offset, length, flush);
        input.advance((int) (deflater.getBytesRead() - before));
        return count;
    }

    private static int step(Deflater deflater, byte[] output, int offset, int length, int flush) {
        return flush == Deflater.NO_FLUSH ? deflater.deflate(output, offset, length) : (Integer) DEFLATE_AND_FLUSH.call(deflater, output, offset, length, flush);
    }

    private void feed(Object compressor) {
        ByteBuffer source = buffer;
        if (!buffer.hasArray()) {
            if (copy == null || copy.position() == 0 || buffer.position() != expectedPosition || buffer.limit() != expectedLimit) {
                copy = copy == null || copy.capacity() < buffer.remaining() ? ByteBuffer.allocate(buffer.remaining()) : copy.clear();
                copy.put(buffer.duplicate()).flip();
            }
            source = copy;
        }
        int offset = source.arrayOffset() + source.position();
        if (compressor instanceof Inflater) {
            ((Inflater) compressor).setInput(source.array(), offset, source.remaining());
        } else {
            ((Deflater) compressor).setInput(source.array(), offset, source.remaining());
        }
    }

    private void advance(int count) {
        expectedPosition = buffer.position() + count;
        expectedLimit = buffer.limit();
        buffer.position(expectedPosition);
        if (copy != null) {
            copy.position(copy.position() + count);
        }
    }
}
