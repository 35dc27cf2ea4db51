// down to 7
package base64;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

public class Main {
    interface Step { Object run() throws Exception; }

    static String outcome(Step step) {
        try {
            Object result = step.run();
            return result instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(result);
        } catch (Exception e) {
            return e.getClass().getName();
        }
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(1);
        Base64.Encoder[] encoders = {Base64.getEncoder(), Base64.getUrlEncoder(), Base64.getMimeEncoder(), Base64.getMimeEncoder(10, new byte[] {'#'}),
            Base64.getMimeEncoder(0, new byte[] {'#'}), Base64.getMimeEncoder(4, new byte[0]), Base64.getMimeEncoder().withoutPadding(), Base64.getUrlEncoder().withoutPadding()};
        for (Base64.Encoder encoder : encoders) {
            for (int length : new int[] {0, 1, 2, 3, 4, 6, 7, 56, 57, 58, 114, 9000}) {
                byte[] data = new byte[length];
                random.nextBytes(data);
                ByteArrayOutputStream sink = new ByteArrayOutputStream();
                try (OutputStream out = encoder.wrap(sink)) {
                    for (int at = 0, count; at < length; at += count) out.write(data, at, count = 1 + random.nextInt(length - at));
                }
                String text = encoder.encodeToString(data);
                ByteBuffer buffer = ByteBuffer.wrap(data);
                System.out.println(text.length() + " " + text.hashCode() + " " + sink.toString("US-ASCII").equals(text) + " " + encoder.encode(buffer).remaining() + " " + buffer.remaining()
                    + " " + outcome(() -> encoder.encode(data, new byte[80])) + " " + outcome(() -> Arrays.equals(data, Base64.getMimeDecoder().decode(text))));
            }
        }
        System.out.println(outcome(() -> Base64.getMimeEncoder(8, new byte[] {'A'})) + outcome(() -> Base64.getMimeEncoder(8, new byte[] {'='})));

        // Newer updates of each Java have become stricter, so these are inputs on which all agree.
        String[] inputs = {"", "QQ", "QQ==", "QUI", "QUI=", "QUJD", "Q", "QUJDR", "QQ=", "QQ=A", "====", "QUJD=", "QQ==QQ==", "QU JD", "+/+/", "-_-_", "QUJD\r\nRA==\r\n", "QU\u20acD"};
        for (Base64.Decoder decoder : new Base64.Decoder[] {Base64.getDecoder(), Base64.getUrlDecoder(), Base64.getMimeDecoder()}) {
            for (String input : inputs) {
                byte[] bytes = input.getBytes("ISO-8859-1");
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                System.out.println(outcome(() -> decoder.decode(input)) + " " + outcome(() -> decoder.decode(bytes, new byte[8])) + " "
                    + outcome(() -> decoder.decode(buffer).remaining()) + " " + buffer.position() + " " + outcome(() -> decoder.wrap(new ByteArrayInputStream(bytes)).readAllBytes()));
            }
        }
        System.out.println(outcome(() -> Base64.getDecoder().decode("QUJD".getBytes("US-ASCII"), new byte[2])));
    }
}
