package desugar.backport;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.util.Enumeration;
import java.util.Objects;

/** The JDK's streams that only buffer or join others pass transferTo on to those, unless they are of a subclass. */
@Backports(InputStream.class)
final class ByteTransfers {
    private static final int CHUNK = 16384;
    private static final int ARRAY_CHUNK = 131072;

    public static long transferTo(InputStream self, OutputStream out) throws IOException {
        if (self instanceof ByteArrayInputStream) {
            synchronized (self) {
                return fromArray((ByteArrayInputStream) self, out);
            }
        }
        Objects.requireNonNull(out, "out");
        if (self instanceof BufferedInputStream) {
            synchronized (self) {
                boolean passesOn = self.getClass() == BufferedInputStream.class && Hidden.named("markpos").getInt(self, 0) == -1;
                return passesOn ? fromFilter(self, Hidden.named("count").getInt(self, 0), out) : copy(self, out);
            }
        }
        if (self instanceof PushbackInputStream) {
            self.read(new byte[0], 0, 0); // This throws if the stream is closed.
            byte[] buffer = self.getClass() == PushbackInputStream.class ? (byte[]) Hidden.named("buf").get(self) : null;
            return buffer != null ? fromFilter(self, buffer.length, out) : copy(self, out);
        }
        return self.getClass() == SequenceInputStream.class ? fromSequence(self, out) : copy(self, out);
    }

    private static long copy(InputStream in, OutputStream out) throws IOException {
        byte[] chunk = new byte[CHUNK];
        long total = 0;
        for (int count; (count = in.read(chunk, 0, CHUNK)) >= 0; total += count) {
            out.write(chunk, 0, count);
        }
        return total;
    }

    /** What could not be written stays in the stream. An empty stream does not check its argument. */
    private static long fromArray(ByteArrayInputStream in, OutputStream out) throws IOException {
        Hidden position = Hidden.named("pos");
        int length = Hidden.named("count").getInt(in, CHUNK) - position.getInt(in, 0);
        byte[] chunk = new byte[Math.max(Math.min(length, ARRAY_CHUNK), 1)];
        for (long total = 0; ; ) {
            Object start = position.get(in);
            int count = Originals.read(in, chunk, 0, chunk.length);
            if (count <= 0) {
                return total;
            }
            Object end = position.get(in);
            position.set(in, start);
            out.write(chunk, 0, count);
            position.set(in, end);
            total += count;
        }
    }

    /** Writes what a filter holds in its buffer, which is filled up to end, and leaves the rest to its source. */
    private static long fromFilter(InputStream filter, int end, OutputStream out) throws IOException {
        InputStream source = (InputStream) Hidden.named("in").get(filter);
        if (source == null) {
            return copy(filter, out);
        }
        int start = Hidden.named("pos").getInt(filter, end);
        if (start < end) {
            byte[] buffered = new byte[end - start];
            System.arraycopy(Hidden.named("buf").get(filter), start, buffered, 0, buffered.length);
            out.write(buffered);
            Hidden.named("pos").set(filter, end);
        }
        return end - start + source.transferTo(out);
    }

    private static long fromSequence(InputStream sequence, OutputStream out) throws IOException {
        Enumeration<?> later = (Enumeration<?>) Hidden.named("e").get(sequence);
        if (later == null || Hidden.named("in").select(sequence) == null) {
            return copy(sequence, out);
        }
        long total = 0;
        for (InputStream part; (part = (InputStream) Hidden.named("in").get(sequence)) != null; ) {
            total += part.transferTo(out);
            part.close();
            Hidden.named("in").set(sequence, later.hasMoreElements() ? (InputStream) Objects.requireNonNull(later.nextElement()) : null);
        }
        return total;
    }
}
