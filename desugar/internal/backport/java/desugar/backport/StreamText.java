package desugar.backport;

import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** The text of a ByteArrayOutputStream, in the default charset. */
final class StreamText {
    static String of(ByteArrayOutputStream bytes) throws IOException {
        return overrides(bytes.getClass()) ? bytes.toString() : bytes.toString(DefaultCharset.name());
    }

    /** Returns something that prints as the stream should. */
    static Object printable(Object bytes) throws IOException {
        return bytes == null ? null : of((ByteArrayOutputStream) bytes);
    }

    private static boolean overrides(Class<?> type) {
        try {
            return type != ByteArrayOutputStream.class && type.getMethod("toString").getDeclaringClass() != ByteArrayOutputStream.class;
        } catch (NoSuchMethodException | NoClassDefFoundError someMethodNamesAMissingType) {
            return true;
        }
    }
}
