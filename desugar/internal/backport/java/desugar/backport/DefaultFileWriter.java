package desugar.backport;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;

/** An old FileWriter cannot be told its charset, so this one is given no file, and writes to another writer. */
@Changed(in = 18, of = FileWriter.class, onAndroid = 0)
class DefaultFileWriter extends FileWriter {
    private final OutputStreamWriter out;

    public DefaultFileWriter(String name) throws IOException {
        this(name, false);
    }

    public DefaultFileWriter(File file) throws IOException {
        this(file, false);
    }

    public DefaultFileWriter(String name, boolean appends) throws IOException {
        this(name, DefaultCharset.get(), appends);
    }

    public DefaultFileWriter(File file, boolean appends) throws IOException {
        this(file, DefaultCharset.get(), appends);
    }

    public DefaultFileWriter(FileDescriptor descriptor) {
        this(new FileOutputStream(descriptor), DefaultCharset.get());
    }

    /** A subclass may call this constructor as well as one of the others. */
    public DefaultFileWriter(String name, Charset charset) throws IOException {
        this(name, charset, false);
    }

    public DefaultFileWriter(File file, Charset charset) throws IOException {
        this(file, charset, false);
    }

    public DefaultFileWriter(String name, Charset charset, boolean appends) throws IOException {
        this(new FileOutputStream(name, appends), charset);
    }

    public DefaultFileWriter(File file, Charset charset, boolean appends) throws IOException {
        this(new FileOutputStream(file, appends), charset);
    }

    private DefaultFileWriter(FileOutputStream bytes, Charset charset) {
        super(new FileDescriptor());
        out = new OutputStreamWriter(bytes, charset);
    }

    @Override
    public String getEncoding() {
        return out.getEncoding();
    }

    @Override
    public void write(int c) throws IOException {
        out.write(c);
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        out.write(chars, offset, length);
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        out.write(text, offset, length);
    }

    @Override
    public Writer append(CharSequence text) throws IOException {
        out.append(text);
        return this;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
