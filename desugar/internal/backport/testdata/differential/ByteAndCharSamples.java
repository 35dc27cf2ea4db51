import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;

/** Streams, readers and writers, among them ones that read short, read nothing or fail. */
final class ByteAndCharSamples extends IoAndTimeSamples {
    static void register() {
        Samples.type("InputStream", d -> input(d));
        Samples.type("OutputStream", d -> new Sink(d.oneIn(8)));
        Samples.type("Reader", d -> reader(d));
        Samples.type("BufferedReader", d -> new BufferedReader(reader(d)));
        Samples.type("Writer", d -> new StringWriter());
        Samples.type("Charset", d -> Charset.forName(d.pick("UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16BE")));
        Samples.describer("ByteArrayInputStream", in -> ((InputStream) in).available() + " bytes left");
        Samples.describer("BufferedInputStream", in -> "buffered, next " + ((InputStream) in).read());
        Samples.describer("ByteArrayOutputStream", out -> digest(((ByteArrayOutputStream) out).toByteArray()));
        Samples.describer("StringWriter", out -> digest(out.toString()));
        Samples.describer("Reader", in -> briefly(() -> rest((Reader) in)));

        Samples.arguments("InputStream\\.readNBytes\\(int\\)", d -> args(input(d), d.oneIn(4) ? d.pick(16384, 20000, Integer.MAX_VALUE) : d.between(-1, 9)));
        Samples.arguments("InputStream\\.readNBytes\\(byte.*", d -> args(input(d), orNull(d, new byte[8]), d.between(-1, 4), d.between(-1, 7)));
        Samples.arguments("InputStream\\.skipNBytes.*", d -> args(input(d), d.oneIn(8) ? 20000L : (long) d.between(-1, 9)));
        Samples.arguments("InputStream\\.transferTo.*", d -> {
            InputStream in = input(d); // only the JDK can leave a ByteArrayInputStream unread when the sink fails
            return args(in, orNull(d, new Sink(in instanceof Source && d.oneIn(8))));
        });
        Samples.result("InputStream\\.(readAllBytes\\(\\)|readNBytes\\(int\\))", bytes -> digest((byte[]) bytes));
        Samples.result("Reader\\.readAllAsString.*", text -> digest((String) text));
        Samples.result("Reader\\.readAllLines.*", lines -> digest(lines.toString()) + briefly(doing(() -> ((List<?>) lines).add(null))));
        Samples.result("BufferedReader\\.lines.*", lines -> briefly(() -> digest(Arrays.toString(((Stream<?>) lines).toArray()))));
        Samples.arguments("Reader\\.of\\(.*", d -> args(orNull(d, d.<CharSequence>pick(text(d), new StringBuilder(text(d))))));
        Samples.result("Reader\\.(of|nullReader)\\(.*", in -> exercise((Reader) in) + exercise((Reader) in));
        Samples.result("Writer\\.nullWriter.*", out -> exercise((Writer) out) + exercise((Writer) out));
        Samples.result("InputStream\\.nullInputStream.*", in -> exercise((InputStream) in) + exercise((InputStream) in));
        Samples.result("OutputStream\\.nullOutputStream.*", out -> exercise((OutputStream) out) + exercise((OutputStream) out));

        Samples.arguments("ByteArrayOutputStream\\.writeBytes.*", d -> args(filled(d), orNull(d, new byte[] {1, (byte) d.round})));
        Samples.arguments("ByteArrayOutputStream\\.toString.*", d -> args(filled(d), charset(d)));
        Samples.result("ByteArrayOutputStream\\.toString.*", text -> digest((String) text));
        Samples.arguments("PrintStream\\.writeBytes.*", d -> args(printer(new Sink(d.oneIn(4))), orNull(d, new byte[] {1, (byte) d.round})));
        Samples.arguments("Charset\\.forName.*", d -> args(d.pick("utf8", "latin1", "none", "", "a b", null), charset(d)));

        Samples.describer("ReadableByteChannel", channel -> "channel");
        Samples.arguments("Scanner\\.new\\(InputStream,Charset\\)", d -> args(orNull(d, new ByteArrayInputStream(encodedText(d))), charset(d)));
        Samples.arguments("(Scanner\\.new|Channels\\.newReader)\\(ReadableByteChannel,Charset\\)",
                d -> args(orNull(d, Channels.newChannel(new ByteArrayInputStream(encodedText(d)))), charset(d)));
        Samples.arguments("Scanner\\.tokens.*", d -> args(new Scanner(d.pick("", " a  b,c ", ",a,,b")).useDelimiter(d.pick("\\s+", ","))));
        Samples.describer("Scanner", scanner -> "more: " + ((Scanner) scanner).hasNext());
        Samples.result("Scanner\\.new\\(\\w+,Charset\\)", made -> {
            try (Scanner scanner = ((Scanner) made).useDelimiter("\\A")) {
                return (scanner.hasNext() ? digest(scanner.next()) : "nothing") + " failed: " + (scanner.ioException() != null);
            }
        });
        Samples.arguments("Channels\\.newWriter.*", d -> args(orNull(d, new Sink(false)), charset(d)));
        Samples.result("Channels\\.newWriter.*", made -> briefly(doing(() -> ((Writer) made).append("a\u00e9").flush())));
    }

    private static InputStream input(Draw d) throws IOException {
        if (d.oneIn(4)) {
            return new ByteArrayInputStream(bytes(d));
        }
        return d.oneIn(8) ? new BufferedInputStream(new ByteArrayInputStream(bytes(d))) : new Source(bytes(d), d);
    }

    private static Reader reader(Draw d) throws IOException {
        return d.oneIn(3) ? new StringReader(text(d)) : new CharSource(new Source(text(d).getBytes("ISO-8859-1"), d));
    }

    private static ByteArrayOutputStream filled(Draw d) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(encodedText(d));
        return out;
    }

    private static PrintStream printer(Sink sink) {
        return new PrintStream(sink) {
            @Override
            public String toString() {
                return sink + " " + checkError();
            }
        };
    }

    private static String rest(Reader in) throws IOException {
        try (Reader reader = in) {
            StringBuilder text = new StringBuilder();
            for (int c; (c = reader.read()) >= 0; ) {
                text.append((char) c);
            }
            return digest(text.toString());
        }
    }

    /** Each of these ends by closing, so a second run shows the closed state. */
    private static String exercise(InputStream in) {
        byte[] b = new byte[4];
        return probes(() -> in.read(), () -> in.read(b), () -> in.read(b, 1, 0), () -> in.read(b, 3, 2), () -> in.read(null, 0, 0),
                () -> in.available(), () -> in.skip(3), () -> in.skip(-1), () -> in.markSupported(), doing(() -> in.reset()),
                () -> callOwn(in, "readNBytes", new Class<?>[] {int.class}, 0),
                () -> callOwn(in, "readNBytes", new Class<?>[] {int.class}, -1),
                () -> callOwn(in, "readNBytes", new Class<?>[] {byte[].class, int.class, int.class}, b, 0, 0),
                () -> callOwn(in, "skipNBytes", new Class<?>[] {long.class}, 0L),
                () -> callOwn(in, "skipNBytes", new Class<?>[] {long.class}, 1L), doing(() -> in.close()));
    }

    /** Calls a method that the stream's own class has on every JVM. */
    private static Object callOwn(InputStream in, String name, Class<?>[] types, Object... arguments) throws Exception {
        Class<?> declarer = in.getClass().getName().startsWith("java.") ? InputStream.class : in.getClass();
        try {
            return declarer.getMethod(name, types).invoke(in, arguments);
        } catch (java.lang.reflect.InvocationTargetException e) {
            return e.getCause();
        }
    }

    private static String exercise(OutputStream out) {
        byte[] b = new byte[4];
        return probes(doing(() -> out.write(1)), doing(() -> out.write(b)), doing(() -> out.write(b, 1, 0)), doing(() -> out.write(b, 3, 2)),
                doing(() -> out.write(null, 0, 0)), doing(() -> out.flush()), doing(() -> out.close()));
    }

    private static String exercise(Reader in) {
        char[] c = new char[3];
        return probes(() -> in.read(), () -> in.markSupported(), doing(() -> in.mark(1)), doing(() -> in.mark(-1)),
                () -> in.read(c) + new String(c), () -> in.read(c, 1, 0), () -> in.read(c, 2, 2), () -> in.read(null, 0, 0),
                () -> in.skip(-2), () -> in.skip(3), () -> in.ready(), () -> in.read(CharBuffer.allocate(2)), doing(() -> in.reset()),
                () -> in.read(), () -> in.skip(Long.MAX_VALUE), () -> in.skip(-1), () -> in.read(), () -> in.read(c, 0, 0), doing(() -> in.close()));
    }

    private static String exercise(Writer out) {
        char[] c = new char[4];
        return probes(doing(() -> out.write(1)), doing(() -> out.write(c)), doing(() -> out.write(c, 3, 2)), doing(() -> out.write("")),
                doing(() -> out.write((String) null)), doing(() -> out.write("ab", 1, 2)), doing(() -> out.write("ab", 1, 0)),
                () -> out.append('a') == out, () -> out.append(null) == out, () -> out.append("ab", 1, 3) == out,
                () -> out.append(null, 1, 9) == out, doing(() -> out.flush()), doing(() -> out.close()));
    }

    private static final class Source extends InputStream {
        final byte[] data;
        final int longestRead;
        final int failsAt;
        final int skipError;
        final boolean stalls;
        int position;
        int calls;

        Source(byte[] data, Draw d) {
            this.data = data;
            longestRead = d.pick(1, 3, 5000, Integer.MAX_VALUE);
            failsAt = d.oneIn(6) ? d.between(0, 6) : Integer.MAX_VALUE;
            skipError = d.oneIn(8) ? d.pick(-20, 20) : 0;
            stalls = d.oneIn(4);
        }

        @Override
        public int read() throws IOException {
            if (position >= failsAt) {
                throw new IOException("broken");
            }
            return position < data.length ? data[position++] & 0xff : -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (length == 0 || stalls && calls++ % 3 == 1) {
                return 0;
            }
            int count = Math.min(Math.min(length, longestRead), Math.min(data.length, failsAt) - position);
            if (count <= 0) {
                return read();
            }
            System.arraycopy(data, position, bytes, offset, count);
            position += count;
            return count;
        }

        @Override
        public long skip(long count) throws IOException {
            return Math.max(read(new byte[(int) count]), 0) + skipError;
        }

        @Override
        public String toString() {
            return digest(data) + " at " + position + " by " + longestRead + (stalls ? " stalling" : "");
        }
    }

    private static final class CharSource extends Reader {
        final Source source;

        CharSource(Source source) {
            this.source = source;
        }

        @Override
        public int read(char[] chars, int offset, int length) throws IOException {
            byte[] bytes = new byte[Math.min(length, source.longestRead)];
            int count = source.read(bytes);
            for (int i = 0; i < count; i++) {
                chars[offset + i] = (char) (bytes[i] & 0xff);
            }
            return count;
        }

        @Override
        public int read() throws IOException {
            return source.read();
        }

        @Override
        public void close() {
        }
    }

    private static final class Sink extends OutputStream implements WritableByteChannel {
        final ByteArrayOutputStream written = new ByteArrayOutputStream();
        final boolean fails;
        boolean closed;

        Sink(boolean fails) {
            this.fails = fails;
        }

        @Override
        public void write(int b) throws IOException {
            if (fails) {
                throw new IOException("full");
            }
            written.write(b);
        }

        @Override
        public int write(ByteBuffer bytes) throws IOException {
            // It takes all, since Java 7's own writer drops what a channel leaves.
            int count = bytes.remaining();
            while (bytes.hasRemaining()) {
                write(bytes.get());
            }
            return count;
        }

        @Override
        public boolean isOpen() {
            return !closed;
        }

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public String toString() {
            return digest(written.toByteArray()) + (closed ? " closed" : "");
        }
    }
}
