package desugar.backport;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Objects;

@Backports(InputStream.class)
final class InputStreamMethods {
    private static final int CHUNK = 16384;
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    public static byte[] readAllBytes(InputStream self) throws IOException {
        if (self instanceof ByteArrayInputStream) {
            return drain((ByteArrayInputStream) self);
        }
        // A file does not call a subclass's readNBytes.
        return self instanceof FileInputStream ? readNBytes(self, Integer.MAX_VALUE) : self.readNBytes(Integer.MAX_VALUE);
    }

    /** Takes the rest of the array in one step, whatever a subclass's read does. */
    private static byte[] drain(ByteArrayInputStream in) {
        synchronized (in) {
            ByteArrayOutputStream rest = new ByteArrayOutputStream();
            byte[] chunk = new byte[CHUNK / 8];
            for (int count; (count = Originals.read(in, chunk, 0, chunk.length)) > 0; ) {
                rest.write(chunk, 0, count);
            }
            return rest.toByteArray();
        }
    }

    public static byte[] readNBytes(InputStream self, int length) throws IOException {
        if (length < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        if (length == 0 && !(self instanceof FileInputStream)) {
            self.read(new byte[0], 0, 0); // A closed stream throws even so.
        }
        // The length may come from untrusted data, so memory is allocated only as bytes really arrive.
        byte[] bytes = new byte[Math.min(length, CHUNK)];
        int size = 0;
        while (size < length) {
            if (size == LONGEST_ARRAY) {
                throw new OutOfMemoryError("Required array size too large");
            }
            if (size == bytes.length) {
                bytes = resized(bytes, (int) Math.min(2L * size, Math.min(length, LONGEST_ARRAY)));
            }
            int count = self.read(bytes, size, Math.min(bytes.length - size, CHUNK));
            if (count < 0) {
                return resized(bytes, size);
            }
            size += count;
        }
        return bytes;
    }

    private static byte[] resized(byte[] bytes, int length) {
        byte[] copy = new byte[length];
        System.arraycopy(bytes, 0, copy, 0, Math.min(length, bytes.length));
        return copy;
    }

    public static int readNBytes(InputStream self, byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (self instanceof ByteArrayInputStream) {
            return Math.max(self.read(bytes, offset, length), 0);
        }
        int size = 0;
        for (int count; size < length && (count = self.read(bytes, offset + size, length - size)) >= 0; ) {
            size += count;
        }
        return size;
    }

    public static void skipNBytes(InputStream self, long count) throws IOException {
        for (long left = count; left > 0; ) {
            long skipped = self.skip(left);
            if (skipped < 0 || skipped > left) {
                throw new IOException("Unable to skip exactly");
            }
            if (skipped == 0 && self.read() == -1) {
                throw new EOFException();
            }
            left -= Math.max(skipped, 1);
        }
    }

    public static InputStream nullInputStream() {
        return new Empty();
    }

    static final class Empty extends InputStream {
        private volatile boolean closed;

        @Override
        public int available() throws IOException {
            OpenStreams.require(!closed);
            return 0;
        }

        @Override
        public int read() throws IOException {
            OpenStreams.require(!closed);
            return -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            return length == 0 ? 0 : read();
        }

        @Override
        public byte[] readNBytes(int length) throws IOException {
            if (length < 0) {
                throw new IllegalArgumentException("len < 0");
            }
            return new byte[available()];
        }

        @Override
        public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            return available();
        }

        @Override
        public long skip(long count) throws IOException {
            return available();
        }

        @Override
        public void skipNBytes(long count) throws IOException {
            if (available() < count) {
                throw new EOFException();
            }
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}

@Backports(OutputStream.class)
final class OutputStreamMethods {
    public static OutputStream nullOutputStream() {
        return new Discarding();
    }

    static final class Discarding extends OutputStream {
        private volatile boolean closed;

        @Override
        public void write(int b) throws IOException {
            OpenStreams.require(!closed);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            OpenStreams.require(!closed);
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}

@Backports(ByteArrayOutputStream.class)
final class ByteArrayOutputStreamMethods {
    public static void writeBytes(ByteArrayOutputStream self, byte[] bytes) {
        self.write(bytes, 0, bytes.length);
    }

    public static String toString(ByteArrayOutputStream self, Charset charset) {
        Object original = Original.TO_BYTE_ARRAY.select(self);
        byte[] bytes = original == null ? self.toByteArray() : (byte[]) Original.TO_BYTE_ARRAY.call(original, self);
        return charset.decode(ByteBuffer.wrap(bytes)).toString();
    }
}

@Backports(PrintStream.class)
final class PrintStreamMethods {
    public static void writeBytes(PrintStream self, byte[] bytes) {
        self.write(bytes, 0, bytes.length);
    }
}
