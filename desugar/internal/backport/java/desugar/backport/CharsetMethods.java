package desugar.backport;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Scanner;

@Backports(Charset.class)
final class CharsetMethods {
    public static Charset forName(String name, Charset fallback) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException illegalOrUnsupported) {
            return fallback;
        }
    }
}

@Backports(StandardCharsets.class)
final class StandardCharsetsFields {
    public static Charset US_ASCII() {
        return Charset.forName("US-ASCII");
    }

    public static Charset ISO_8859_1() {
        return Charset.forName("ISO-8859-1");
    }

    public static Charset UTF_8() {
        return Charset.forName("UTF-8");
    }

    public static Charset UTF_16() {
        return Charset.forName("UTF-16");
    }

    public static Charset UTF_16BE() {
        return Charset.forName("UTF-16BE");
    }

    public static Charset UTF_16LE() {
        return Charset.forName("UTF-16LE");
    }

    public static Charset UTF_32() {
        return Charset.forName("UTF-32");
    }

    public static Charset UTF_32BE() {
        return Charset.forName("UTF-32BE");
    }

    public static Charset UTF_32LE() {
        return Charset.forName("UTF-32LE");
    }
}

@Backports(PrintWriter.class)
final class PrintWriterConstructors {
    public static Writer construct(String fileName, Charset charset) throws IOException {
        return construct(new File(fileName), charset);
    }

    public static Writer construct(File file, Charset charset) throws IOException {
        Objects.requireNonNull(charset, "charset"); // before the file is emptied
        return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), charset));
    }
}

/** Malformed input ends a scan of a file or channel, and is replaced in the other sources. */
@Backports(Scanner.class)
final class ScannerConstructors {
    public static Readable construct(InputStream source, Charset charset) {
        return new InputStreamReader(Objects.requireNonNull(source, "source"), Objects.requireNonNull(charset, "charset"));
    }

    public static Readable construct(File source, Charset charset) throws IOException {
        Objects.requireNonNull(charset, "charset");
        return construct(new FileInputStream(source).getChannel(), charset);
    }

    public static Readable construct(Path source, Charset charset) throws IOException {
        Objects.requireNonNull(charset, "charset");
        return construct(Files.newInputStream(source), charset);
    }

    public static Readable construct(ReadableByteChannel source, Charset charset) {
        return Channels.newReader(Objects.requireNonNull(source, "source"), charset.newDecoder(), -1);
    }
}
