package desugar.backport;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Turns the text of a bundle into the ISO-8859-1 that an older JDK reads. */
final class BundleText {
    /** Text that is not UTF-8 is ISO-8859-1 already. A system property can insist on either. */
    static InputStream escaped(InputStream in) throws IOException {
        String encoding = System.getProperty("java.util.PropertyResourceBundle.encoding");
        if (Jvm.release() >= 9 || "ISO-8859-1".equalsIgnoreCase(encoding)) {
            return in;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        for (int count; (count = in.read(buffer)) >= 0; ) {
            bytes.write(buffer, 0, count);
        }
        byte[] file = bytes.toByteArray();
        try {
            file = escape(Charset.forName("UTF-8").newDecoder().decode(ByteBuffer.wrap(file)));
        } catch (CharacterCodingException notUtf8) {
            if ("UTF-8".equalsIgnoreCase(encoding)) {
                throw notUtf8;
            }
        }
        return new ByteArrayInputStream(file);
    }

    private static byte[] escape(CharBuffer text) throws IOException {
        StringBuilder out = new StringBuilder();
        for (boolean followsBackslash = false; text.hasRemaining(); ) {
            char c = text.get();
            if (c > 0xff) { // A backslash before such a character means nothing, and can begin the escape.
                out.append(followsBackslash ? "u" : "\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
            } else {
                out.append(c);
            }
            followsBackslash = c == '\\' && !followsBackslash;
        }
        return out.toString().getBytes("ISO-8859-1");
    }
}
