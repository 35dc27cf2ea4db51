package desugar.backport;

import desugar.runtime.util.zip.BufferInput;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

@Backports({Inflater.class, Deflater.class})
final class CompressorBuffers {
    /** A buffer without an array is filled in pieces of this size. */
    private static final int PIECE = 8192;

    public static void setInput(Inflater self, ByteBuffer input) {
        BufferInput.set(self, input);
    }

    public static void setInput(Deflater self, ByteBuffer input) {
        BufferInput.set(self, input);
    }

    public static void setDictionary(Inflater self, ByteBuffer dictionary) {
        self.setDictionary(remainderOf(dictionary));
        dictionary.position(dictionary.limit());
    }

    public static void setDictionary(Deflater self, ByteBuffer dictionary) {
        self.setDictionary(remainderOf(dictionary));
        dictionary.position(dictionary.limit());
    }

    private static byte[] remainderOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }

    public static int inflate(Inflater self, ByteBuffer output) throws DataFormatException {
        int start = BufferMethods.writable(output).position();
        if (output.hasArray()) {
            output.position(start + BufferInput.inflate(self, output.array(), output.arrayOffset() + start, output.remaining()));
            return output.position() - start;
        }
        byte[] piece = new byte[Math.min(output.remaining(), PIECE)];
        int count;
        do {
            count = BufferInput.inflate(self, piece, 0, Math.min(output.remaining(), PIECE));
            output.put(piece, 0, count);
        } while (count == PIECE && output.hasRemaining());
        return output.position() - start;
    }

    public static int deflate(Deflater self, ByteBuffer output) {
        return self.deflate(output, Deflater.NO_FLUSH);
    }

    public static int deflate(Deflater self, ByteBuffer output, int flush) {
        int start = BufferMethods.writable(output).position();
        if (output.hasArray()) {
            output.position(start + BufferInput.deflate(self, output.array(), output.arrayOffset() + start, output.remaining(), flush));
        } else {
            // It takes one step, since a flush that ends with a piece would be written twice.
            byte[] bytes = new byte[output.remaining()];
            output.put(bytes, 0, BufferInput.deflate(self, bytes, 0, bytes.length, flush));
        }
        return output.position() - start;
    }
}

/** The older methods heed an input that is a buffer. */
@Backports
@Changed(in = 11, of = {Inflater.class, Deflater.class})
final class CompressorChanges {
    public static int inflate(Inflater self, byte[] output) throws DataFormatException {
        return BufferInput.bufferOf(self) == null ? self.inflate(output) : BufferInput.inflate(self, output, 0, output.length);
    }

    public static int inflate(Inflater self, byte[] output, int offset, int length) throws DataFormatException {
        return BufferInput.inflate(self, output, offset, length);
    }

    public static int deflate(Deflater self, byte[] output) {
        return BufferInput.bufferOf(self) == null ? self.deflate(output) : BufferInput.deflate(self, output, 0, output.length, Deflater.NO_FLUSH);
    }

    public static int deflate(Deflater self, byte[] output, int offset, int length) {
        return BufferInput.bufferOf(self) == null ? self.deflate(output, offset, length) : BufferInput.deflate(self, output, offset, length, Deflater.NO_FLUSH);
    }

    public static int deflate(Deflater self, byte[] output, int offset, int length, int flush) {
        return BufferInput.bufferOf(self) == null ? self.deflate(output, offset, length, flush) : BufferInput.deflate(self, output, offset, length, flush);
    }

    public static int getRemaining(Inflater self) {
        ByteBuffer input = BufferInput.bufferOf(self);
        return input == null ? self.getRemaining() : input.remaining();
    }

    public static boolean needsInput(Inflater self) {
        ByteBuffer input = BufferInput.bufferOf(self);
        return input == null ? self.needsInput() : !input.hasRemaining();
    }

    public static void setInput(Inflater self, byte[] input) {
        self.setInput(input);
        BufferInput.forget(self);
    }

    public static void setInput(Inflater self, byte[] input, int offset, int length) {
        self.setInput(input, offset, length);
        BufferInput.forget(self);
    }

    public static void reset(Inflater self) {
        self.reset();
        BufferInput.forget(self);
    }

    public static boolean needsInput(Deflater self) {
        ByteBuffer input = BufferInput.bufferOf(self);
        return input == null ? self.needsInput() : !input.hasRemaining();
    }

    public static void setInput(Deflater self, byte[] input) {
        self.setInput(input);
        BufferInput.forget(self);
    }

    public static void setInput(Deflater self, byte[] input, int offset, int length) {
        self.setInput(input, offset, length);
        BufferInput.forget(self);
    }

    public static void reset(Deflater self) {
        self.reset();
        BufferInput.forget(self);
    }
}
