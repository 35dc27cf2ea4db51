package desugar.backport;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports(Reader.class)
final class ReaderMethods {
    private static final int CHUNK = 8192;

    public static long transferTo(Reader self, Writer out) throws IOException {
        Objects.requireNonNull(out, "out");
        char[] chunk = new char[CHUNK];
        long total = 0;
        for (int count; (count = self.read(chunk, 0, CHUNK)) >= 0; total += count) {
            out.write(chunk, 0, count);
        }
        return total;
    }

    public static String readAllAsString(Reader self) throws IOException {
        return rest(self).toString();
    }

    public static List<String> readAllLines(Reader self) throws IOException {
        return linesOf(rest(self).toString());
    }

    static List<String> linesOf(String text) {
        List<String> lines = new ArrayList<String>();
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
            if (end + 1 < text.length() && text.charAt(end) == '\r' && text.charAt(end + 1) == '\n') {
                end++;
            }
        }
        return Collections.unmodifiableList(lines);
    }

    private static StringBuilder rest(Reader reader) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] chunk = new char[CHUNK];
        for (int count; (count = reader.read(chunk, 0, CHUNK)) >= 0; ) {
            text.append(chunk, 0, count);
        }
        return text;
    }

    public static Reader nullReader() {
        return new Empty();
    }

    public static Reader of(CharSequence text) {
        return new OfText(Objects.requireNonNull(text));
    }

    static final class Empty extends Reader {
        private volatile boolean closed;

        @Override
        public int read(char[] chars, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, chars.length);
            OpenStreams.require(!closed);
            return length == 0 ? 0 : -1;
        }

        @Override
        public int read(CharBuffer target) throws IOException {
            Objects.requireNonNull(target);
            OpenStreams.require(!closed);
            return target.hasRemaining() ? -1 : 0;
        }

        @Override
        public boolean ready() throws IOException {
            OpenStreams.require(!closed);
            return false;
        }

        @Override
        public long skip(long count) throws IOException {
            OpenStreams.require(!closed);
            return 0;
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    static final class OfText extends Reader {
        private final CharSequence text;
        private boolean closed;
        private int position;
        private int mark;

        OfText(CharSequence text) {
            this.text = text;
        }

        /** The text may have changed its length since the last call. */
        private int remaining() throws IOException {
            OpenStreams.require(!closed);
            return Math.max(text.length() - position, 0);
        }

        @Override
        public int read() throws IOException {
            return remaining() == 0 ? -1 : text.charAt(position++);
        }

        @Override
        public int read(char[] chars, int offset, int length) throws IOException {
            int count = Math.min(remaining(), length);
            Objects.checkFromIndexSize(offset, length, chars.length);
            if (count == 0) {
                return length == 0 ? 0 : -1;
            }
            text.getChars(position, position + count, chars, offset);
            position += count;
            return count;
        }

        @Override
        public String readAllAsString() throws IOException {
            OpenStreams.require(!closed);
            String rest = text.subSequence(position, text.length()).toString();
            position += rest.length();
            return rest;
        }

        @Override
        public List<String> readAllLines() throws IOException {
            return linesOf(readAllAsString());
        }

        @Override
        public long skip(long count) throws IOException {
            int remaining = remaining();
            int step = remaining == 0 ? 0 : (int) Math.max(-position, Math.min(count, remaining));
            position += step;
            return step;
        }

        @Override
        public boolean ready() throws IOException {
            OpenStreams.require(!closed);
            return true;
        }

        @Override
        public boolean markSupported() {
            return true;
        }

        @Override
        public void mark(int limit) throws IOException {
            if (limit < 0) {
                throw new IllegalArgumentException("Read-ahead limit < 0");
            }
            OpenStreams.require(!closed);
            mark = position;
        }

        @Override
        public void reset() throws IOException {
            OpenStreams.require(!closed);
            position = mark;
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}

@Backports(BufferedReader.class)
final class BufferedReaderMethods {
    public static Stream<String> lines(BufferedReader self) {
        return StreamSupport.stream(new Lines(self), false);
    }

    static final class Lines extends Spliterators.AbstractSpliterator<String> {
        private final BufferedReader reader;

        Lines(BufferedReader reader) {
            super(Long.MAX_VALUE, ORDERED | NONNULL);
            this.reader = reader;
        }

        @Override
        public boolean tryAdvance(Consumer<? super String> action) {
            Objects.requireNonNull(action);
            try {
                String line = reader.readLine();
                if (line != null) {
                    action.accept(line);
                }
                return line != null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

@Backports(Writer.class)
final class WriterMethods {
    public static Writer nullWriter() {
        return new Discarding();
    }

    static final class Discarding extends Writer {
        private volatile boolean closed;

        @Override
        public void write(int c) throws IOException {
            flush();
        }

        @Override
        public void write(char[] chars, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, chars.length);
            flush();
        }

        @Override
        public void write(String text, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, text.length());
            flush();
        }

        @Override
        public Writer append(CharSequence text) throws IOException {
            flush();
            return this;
        }

        @Override
        public Writer append(CharSequence text, int start, int end) throws IOException {
            flush();
            if (text != null) {
                Objects.checkFromToIndex(start, end, text.length());
            }
            return this;
        }

        @Override
        public void flush() throws IOException {
            OpenStreams.require(!closed);
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
