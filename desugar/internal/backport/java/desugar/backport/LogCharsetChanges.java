package desugar.backport;

import java.io.IOException;
import java.io.OutputStream;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.StreamHandler;

/** A handler whose configuration names no encoding writes in the default charset. */
@Backports
@Changed(in = 18, of = FileHandler.class, onAndroid = 0)
final class LogCharsetChanges {
    public static FileHandler create() throws IOException {
        return encoded(new FileHandler());
    }

    public static FileHandler create(String pattern) throws IOException {
        return encoded(new FileHandler(pattern));
    }

    public static FileHandler create(String pattern, boolean appends) throws IOException {
        return encoded(new FileHandler(pattern, appends));
    }

    public static FileHandler create(String pattern, int limit, int count) throws IOException {
        return encoded(new FileHandler(pattern, limit, count));
    }

    public static FileHandler create(String pattern, int limit, int count, boolean appends) throws IOException {
        return encoded(new FileHandler(pattern, limit, count, appends));
    }

    @Changed(of = StreamHandler.class)
    public static StreamHandler create(OutputStream out, Formatter formatter) throws IOException {
        StreamHandler handler = new StreamHandler(out, formatter);
        if (handler.getEncoding() == null && !DefaultCharset.isTheJvms()) {
            handler.setEncoding(StreamCharset.nameFor(out));
        }
        return handler;
    }

    private static FileHandler encoded(FileHandler handler) throws IOException {
        if (handler.getEncoding() == null && !DefaultCharset.isTheJvms()) {
            handler.setEncoding(DefaultCharset.name());
        }
        return handler;
    }
}
