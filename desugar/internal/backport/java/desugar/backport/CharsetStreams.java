package desugar.backport;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** The older constructors take a charset by its name. */
@Backports(PrintStream.class)
final class CharsetStreams {
    public static PrintStream create(OutputStream out, boolean flushes, Charset charset) throws IOException {
        PrintStream stream = new PrintStream(out != null ? out : new ByteArrayOutputStream(0), flushes, charset.name());
        if (out == null) {
            stream.close(); // Only this constructor takes null, and to the JDK a stream without a target is a closed one.
        }
        return stream;
    }

    public static PrintStream create(String fileName, Charset charset) throws IOException {
        return new PrintStream(fileName, charset.name());
    }

    public static PrintStream create(File file, Charset charset) throws IOException {
        return new PrintStream(file, charset.name());
    }
}

@Backports(PrintWriter.class)
final class CharsetPrintWriters {
    public static PrintWriter create(OutputStream out, boolean flushes, Charset charset) {
        Writer encoder = new BufferedWriter(new OutputStreamWriter(out, charset));
        return out instanceof PrintStream ? new OverPrintStream((PrintStream) out, flushes, encoder) : new PrintWriter(encoder, flushes);
    }

    /** A PrintStream swallows its errors, and checkError asks it for them only if the constructor was given it. */
    static final class OverPrintStream extends PrintWriter {
        OverPrintStream(PrintStream stream, boolean flushes, Writer encoder) {
            super(stream, flushes);
            lock = out = encoder;
        }
    }
}

@Backports(FileReader.class)
final class CharsetFileReaders {
    public static FileReader create(String fileName, Charset charset) throws IOException {
        return new Decoding(new InputStreamReader(new FileInputStream(fileName), charset));
    }

    public static FileReader create(File file, Charset charset) throws IOException {
        return new Decoding(new InputStreamReader(new FileInputStream(file), charset));
    }

    /** An old FileReader always has the default charset, so this one is given no file, and reads from another. It is its own lock, as the JDK's is. */
    static final class Decoding extends FileReader {
        private final InputStreamReader in;

        Decoding(InputStreamReader in) {
            super(new FileDescriptor());
            this.in = in;
        }

        @Override
        public String getEncoding() {
            return in.getEncoding();
        }

        @Override
        public synchronized boolean ready() throws IOException {
            return in.ready();
        }

        @Override
        public synchronized int read() throws IOException {
            return in.read();
        }

        @Override
        public synchronized int read(char[] chars, int offset, int length) throws IOException {
            return in.read(chars, offset, length);
        }

        @Override
        public synchronized int read(CharBuffer target) throws IOException {
            return in.read(target);
        }

        @Override
        public synchronized void close() throws IOException {
            in.close();
        }
    }
}

@Backports(FileWriter.class)
final class CharsetFileWriters {
    public static FileWriter create(String fileName, Charset charset) throws IOException {
        return create(fileName, charset, false);
    }

    public static FileWriter create(File file, Charset charset) throws IOException {
        return create(file, charset, false);
    }

    public static FileWriter create(String fileName, Charset charset, boolean appends) throws IOException {
        return create(new File(fileName), charset, appends);
    }

    public static FileWriter create(File file, Charset charset, boolean appends) throws IOException {
        return new Encoding(new OutputStreamWriter(new FileOutputStream(file, appends), charset));
    }

    /** Like the reader, it is given no file of its own. */
    static final class Encoding extends FileWriter {
        private final OutputStreamWriter out;

        Encoding(OutputStreamWriter out) {
            super(new FileDescriptor());
            this.out = out;
        }

        @Override
        public String getEncoding() {
            return out.getEncoding();
        }

        @Override
        public synchronized void write(int c) throws IOException {
            out.write(c);
        }

        @Override
        public synchronized void write(char[] chars, int offset, int length) throws IOException {
            out.write(chars, offset, length);
        }

        @Override
        public synchronized void write(String text, int offset, int length) throws IOException {
            out.write(text, offset, length);
        }

        @Override
        public synchronized Writer append(CharSequence text) throws IOException {
            out.append(text);
            return this;
        }

        @Override
        public synchronized void flush() throws IOException {
            out.flush();
        }

        @Override
        public synchronized void close() throws IOException {
            out.close();
        }
    }
}
