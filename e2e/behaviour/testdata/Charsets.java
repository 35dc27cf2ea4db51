import java.io.*;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Scanner;
import java.util.logging.FileHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;

/** Uses every member of the JDK that takes the default charset. */
public class Charsets {
    static final String TEXT = "gr\u00fcn\u20ac";
    static final byte[] BYTES = TEXT.getBytes(StandardCharsets.UTF_8);
    static File file;

    interface Use<A, B> {
        B apply(A a) throws Exception;
    }

    static class OwnReader extends FileReader {
        OwnReader(File file) throws IOException {
            super(file);
        }

        OwnReader(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public int read(char[] chars, int offset, int length) throws IOException {
            return super.read(chars, offset, Math.min(length, 2));
        }
    }

    static class OwnWriter extends FileWriter {
        OwnWriter(String name) throws IOException {
            super(name, false);
        }

        OwnWriter(File file) throws IOException {
            super(file, StandardCharsets.UTF_16BE);
        }
    }

    static class Bracketed extends ByteArrayOutputStream {
        @Override
        public synchronized String toString() {
            return "[" + super.toString() + "]";
        }
    }

    static void reads(String name, Use<File, Reader> open) {
        Show.show(name, () -> {
            Files.write(file.toPath(), BYTES);
            try (BufferedReader in = new BufferedReader(open.apply(file))) {
                return in.readLine();
            }
        });
    }

    static void scans(String name, Use<File, Scanner> open) {
        Show.show(name, () -> {
            Files.write(file.toPath(), BYTES);
            try (Scanner in = open.apply(file)) {
                return in.next();
            }
        });
    }

    static void writes(String name, Use<File, Closeable> open) {
        Show.show(name, () -> {
            Files.write(file.toPath(), new byte[0]);
            try (Closeable out = open.apply(file)) {
                (out instanceof Formatter formatter ? formatter.out() : (Appendable) out).append(TEXT);
            }
            return Arrays.toString(Files.readAllBytes(file.toPath()));
        });
    }

    static <T extends ByteArrayOutputStream> T filled(T bytes) {
        bytes.write(BYTES, 0, BYTES.length);
        return bytes;
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        file = File.createTempFile("charsets", ".txt");
        file.deleteOnExit();
        Use<String, byte[]> encode = String::getBytes;
        Use<byte[], String> decode = String::new;
        Show.show("default", () -> Charset.defaultCharset() + " " + Charset.forName(System.getProperty("file.encoding")));
        Show.show("getBytes", () -> Arrays.toString(TEXT.getBytes()) + Arrays.toString(encode.apply(TEXT)));
        Show.show("String", () -> new String(BYTES) + new String(BYTES, 2, 2) + decode.apply(BYTES));
        Show.show("URL", () -> URLEncoder.encode(TEXT) + URLDecoder.decode("%C3%BC"));

        ByteArrayOutputStream bytes = filled(new ByteArrayOutputStream());
        ByteArrayOutputStream bracketed = filled(new Bracketed());
        Show.show("toString", () -> bytes.toString() + bracketed.toString() + filled(new ByteArrayOutputStream() {}).toString());
        Show.show("as an operand", () -> "<" + bytes + bracketed + new StringBuilder().append(bytes));

        reads("InputStreamReader", f -> new InputStreamReader(new FileInputStream(f)));
        reads("its subclass", f -> new InputStreamReader(new FileInputStream(f)) {});
        reads("FileReader", FileReader::new);
        reads("by name", f -> new FileReader(f.getPath()));
        reads("its subclass", OwnReader::new);
        try (FileInputStream first = new FileInputStream(file); FileInputStream second = new FileInputStream(file)) {
            reads("by descriptor", f -> new FileReader(first.getFD()));
            reads("its subclass", f -> new OwnReader(second.getFD()));
        }
        scans("Scanner", Scanner::new);
        scans("of a path", f -> new Scanner(f.toPath()));
        scans("of a stream", f -> new Scanner(new FileInputStream(f)));
        scans("of a channel", f -> new Scanner(Channels.newChannel(new FileInputStream(f))));

        writes("OutputStreamWriter", f -> new OutputStreamWriter(new FileOutputStream(f)));
        writes("FileWriter", FileWriter::new);
        writes("by name", f -> new FileWriter(f.getPath()));
        writes("appending", f -> new FileWriter(f, true));
        writes("appending by name", f -> new FileWriter(f.getPath(), true));
        writes("its subclass", f -> new OwnWriter(f.getPath()));
        writes("its subclass with a charset", OwnWriter::new);
        try (FileOutputStream out = new FileOutputStream(file)) {
            writes("by descriptor", f -> new FileWriter(out.getFD()));
        }
        writes("PrintStream", PrintStream::new);
        writes("by name", f -> new PrintStream(f.getPath()));
        writes("of a stream", f -> new PrintStream(new FileOutputStream(f)));
        writes("its subclass", f -> new PrintStream(new FileOutputStream(f), true) {});
        writes("PrintWriter", PrintWriter::new);
        writes("by name", f -> new PrintWriter(f.getPath()));
        writes("of a stream", f -> new PrintWriter(new FileOutputStream(f)));
        writes("its subclass", f -> new PrintWriter(new FileOutputStream(f), true) {});
        writes("Formatter", Formatter::new);
        writes("by name", f -> new Formatter(f.getPath()));
        writes("of a stream", f -> new Formatter(new FileOutputStream(f)));

        writes("writer over a PrintStream", f -> new OutputStreamWriter(new PrintStream(f, "UTF-16LE")));
        writes("PrintWriter over one", f -> new PrintWriter(new PrintStream(f, "ISO-8859-15")));
        writes("PrintStream over one", f -> new PrintStream(new PrintStream(f)));
        Show.show("errors of a PrintStream", () -> {
            PrintStream closed = new PrintStream(file);
            closed.close();
            PrintWriter out = new PrintWriter(closed);
            out.print(TEXT);
            return out.checkError();
        });
        Show.show("FileHandler", () -> {
            Handler handler = new FileHandler(file.getPath());
            handler.publish(new LogRecord(Level.INFO, TEXT));
            handler.close();
            return Files.readString(file.toPath(), StandardCharsets.ISO_8859_1).replaceAll("(?s).*<message>|</message>.*", "");
        });
        if (args.length > 0) { // The charset of System.out is the locale's, and not the default.
            new PrintWriter(System.out, true).println(TEXT);
        }
    }
}
