package desugar.backport;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** An old FileReader cannot be told its charset, so this one is given no file, and reads from another reader. */
@Changed(in = 18, of = FileReader.class, onAndroid = 0)
class DefaultFileReader extends FileReader {
    private final InputStreamReader in;

    public DefaultFileReader(String name) throws IOException {
        this(name, DefaultCharset.get());
    }

    public DefaultFileReader(File file) throws IOException {
        this(file, DefaultCharset.get());
    }

    public DefaultFileReader(FileDescriptor descriptor) {
        this(new FileInputStream(descriptor), DefaultCharset.get());
    }

    /** A subclass may call this constructor as well as one of the others. */
    public DefaultFileReader(String name, Charset charset) throws IOException {
        this(new FileInputStream(name), charset);
    }

    public DefaultFileReader(File file, Charset charset) throws IOException {
        this(new FileInputStream(file), charset);
    }

    private DefaultFileReader(FileInputStream bytes, Charset charset) {
        super(new FileDescriptor());
        in = new InputStreamReader(bytes, charset);
    }

    @Override
    public String getEncoding() {
        return in.getEncoding();
    }

    @Override
    public boolean ready() throws IOException {
        return in.ready();
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        return in.read(chars, offset, length);
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        return in.read(target);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
