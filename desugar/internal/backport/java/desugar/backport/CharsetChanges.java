package desugar.backport;

import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.OfText;
import desugar.backport.Changed.OfType;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Formatter;
import java.util.Scanner;

/** The default charset is UTF-8, as it always was on Android. Each member gives way to the overload that is told the charset. */
@Backports
@Changed(in = 18, of = {String.class, Charset.class, System.class, URLEncoder.class, URLDecoder.class, ByteArrayOutputStream.class}, onAndroid = 0)
@InPlace
final class CharsetChanges {
    public static Charset defaultCharset() {
        return DefaultCharset.get();
    }

    public static String getProperty(@OfText("file.encoding") String key) {
        return DefaultCharset.systemProperty(key);
    }

    public static byte[] getBytes(String self) throws IOException {
        return self.getBytes(DefaultCharset.name());
    }

    public static String construct(byte[] bytes) throws IOException {
        return new String(bytes, DefaultCharset.name());
    }

    public static String construct(byte[] bytes, int offset, int length) throws IOException {
        return new String(bytes, offset, length, DefaultCharset.name());
    }

    public static String encode(String text) throws IOException {
        return URLEncoder.encode(text, DefaultCharset.name());
    }

    public static String decode(String text) throws IOException {
        return URLDecoder.decode(text, DefaultCharset.name());
    }

    /** This serves a super call. */
    public static String toString(ByteArrayOutputStream self) throws IOException {
        return self.toString(DefaultCharset.name());
    }
}

@Backports
@Changed(in = 18, of = ByteArrayOutputStream.class, onAndroid = 0)
final class CharsetOfByteArrays {
    public static String toString(ByteArrayOutputStream self) throws IOException {
        return StreamText.of(self);
    }
}

/** These call toString themselves. */
@Backports
@Changed(in = 18, of = {String.class, StringBuilder.class, PrintStream.class, PrintWriter.class}, onAndroid = 0)
@InPlace
final class CharsetOfPrintedByteArrays {
    public static String valueOf(@OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        return String.valueOf(StreamText.printable(bytes));
    }

    public static StringBuilder append(StringBuilder self, @OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        return self.append(StreamText.printable(bytes));
    }

    public static void print(PrintStream self, @OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        self.print(StreamText.printable(bytes));
    }

    public static void println(PrintStream self, @OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        self.println(StreamText.printable(bytes));
    }

    public static void print(PrintWriter self, @OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        self.print(StreamText.printable(bytes));
    }

    public static void println(PrintWriter self, @OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        self.println(StreamText.printable(bytes));
    }

    @Changed(of = Object.class)
    public static String toString(@OfType(ByteArrayOutputStream.class) Object bytes) throws IOException {
        return StreamText.printable(bytes).toString();
    }
}

@Backports
@Changed(in = 18, of = {InputStreamReader.class, OutputStreamWriter.class}, onAndroid = 0)
@InPlace
final class CharsetOfCoders {
    public static InputStreamReader construct(InputStream in) throws IOException {
        return new InputStreamReader(in, DefaultCharset.get());
    }

    public static OutputStreamWriter construct(OutputStream out) throws IOException {
        return new OutputStreamWriter(out, StreamCharset.nameFor(out));
    }
}

@Backports
@Changed(in = 18, of = PrintStream.class, onAndroid = 0)
@InPlace
final class CharsetOfPrintStreams {
    public static PrintStream construct(OutputStream out) throws IOException {
        return new PrintStream(out, false, StreamCharset.nameFor(out));
    }

    public static PrintStream construct(OutputStream out, boolean flushes) throws IOException {
        return new PrintStream(out, flushes, StreamCharset.nameFor(out));
    }

    public static PrintStream construct(String name) throws IOException {
        return new PrintStream(name, DefaultCharset.name());
    }

    public static PrintStream construct(File file) throws IOException {
        return new PrintStream(file, DefaultCharset.name());
    }
}

@Backports
@Changed(in = 18, of = PrintWriter.class, onAndroid = 0)
@InPlace
final class CharsetOfPrintWriters {
    public static PrintWriter construct(OutputStream out) throws IOException {
        return new PrintWriter(DefaultWriter.over(out));
    }

    public static PrintWriter construct(OutputStream out, boolean flushes) throws IOException {
        return new PrintWriter(DefaultWriter.over(out), flushes);
    }

    public static PrintWriter construct(String name) throws IOException {
        return new PrintWriter(name, DefaultCharset.name());
    }

    public static PrintWriter construct(File file) throws IOException {
        return new PrintWriter(file, DefaultCharset.name());
    }
}

@Backports
@Changed(in = 18, of = Scanner.class, onAndroid = 0)
@InPlace
final class CharsetOfScanners {
    public static Scanner construct(InputStream source) throws IOException {
        return new Scanner(source, DefaultCharset.name());
    }

    public static Scanner construct(File source) throws IOException {
        return new Scanner(source, DefaultCharset.name());
    }

    public static Scanner construct(Path source) throws IOException {
        return new Scanner(source, DefaultCharset.name());
    }

    public static Scanner construct(ReadableByteChannel source) throws IOException {
        return new Scanner(source, DefaultCharset.name());
    }
}

@Backports
@Changed(in = 18, of = Formatter.class, onAndroid = 0)
@InPlace
final class CharsetOfFormatters {
    public static Formatter construct(OutputStream out) throws IOException {
        return new Formatter(out, StreamCharset.nameFor(out));
    }

    public static Formatter construct(String name) throws IOException {
        return new Formatter(name, DefaultCharset.name());
    }

    public static Formatter construct(File file) throws IOException {
        return new Formatter(file, DefaultCharset.name());
    }
}

/** The overloads came with Java 11. */
@Backports
@Changed(in = 18, of = FileReader.class, onAndroid = 0)
final class CharsetOfFileReaders {
    @InPlace
    public static FileReader construct(String name) throws IOException {
        return new FileReader(name, DefaultCharset.get());
    }

    @InPlace
    public static FileReader construct(File file) throws IOException {
        return new FileReader(file, DefaultCharset.get());
    }

    public static FileReader create(String name) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileReader(name) : new DefaultFileReader(name);
    }

    public static FileReader create(File file) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileReader(file) : new DefaultFileReader(file);
    }

    public static FileReader create(FileDescriptor descriptor) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileReader(descriptor) : new DefaultFileReader(descriptor);
    }
}

@Backports
@Changed(in = 18, of = FileWriter.class, onAndroid = 0)
final class CharsetOfFileWriters {
    @InPlace
    public static FileWriter construct(String name) throws IOException {
        return new FileWriter(name, DefaultCharset.get());
    }

    @InPlace
    public static FileWriter construct(String name, boolean appends) throws IOException {
        return new FileWriter(name, DefaultCharset.get(), appends);
    }

    @InPlace
    public static FileWriter construct(File file) throws IOException {
        return new FileWriter(file, DefaultCharset.get());
    }

    @InPlace
    public static FileWriter construct(File file, boolean appends) throws IOException {
        return new FileWriter(file, DefaultCharset.get(), appends);
    }

    public static FileWriter create(String name) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileWriter(name) : new DefaultFileWriter(name);
    }

    public static FileWriter create(String name, boolean appends) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileWriter(name, appends) : new DefaultFileWriter(name, appends);
    }

    public static FileWriter create(File file) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileWriter(file) : new DefaultFileWriter(file);
    }

    public static FileWriter create(File file, boolean appends) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileWriter(file, appends) : new DefaultFileWriter(file, appends);
    }

    public static FileWriter create(FileDescriptor fd) throws IOException {
        return DefaultCharset.isTheJvms() ? new FileWriter(fd) : new DefaultFileWriter(fd);
    }
}
