package desugar.backport;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.Charset;

/** The charset of a writer that is given none. Over a PrintStream, such as System.out, it is that stream's. */
final class StreamCharset {
    static String nameFor(OutputStream out) {
        if (!(out instanceof PrintStream)) {
            return DefaultCharset.name();
        }
        try {
            if (Jvm.release() >= 18) {
                return ((Charset) PrintStream.class.getMethod("charset").invoke(out)).name();
            }
            String name = encoderOf(out).getEncoding();
            return name != null ? name : DefaultCharset.name();
        } catch (Exception closedOrForbidden) {
            return (out == System.out || out == System.err ? Charset.defaultCharset() : DefaultCharset.get()).name();
        }
    }

    /** An older PrintStream does not tell its charset. Plain reflection would print a warning from Java 9 on, and fail from 16. */
    private static OutputStreamWriter encoderOf(OutputStream out) throws Exception {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        Field instance = type.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null);
        Object offset = type.getMethod("objectFieldOffset", Field.class).invoke(unsafe, PrintStream.class.getDeclaredField("charOut"));
        return (OutputStreamWriter) type.getMethod("getObject", Object.class, long.class).invoke(unsafe, out, offset);
    }
}
