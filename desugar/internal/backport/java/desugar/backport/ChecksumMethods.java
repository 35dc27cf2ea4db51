package desugar.backport;

import java.nio.ByteBuffer;
import java.util.zip.Checksum;

@Backports(Checksum.class)
final class ChecksumMethods {
    public static void update(Checksum self, byte[] bytes) {
        self.update(bytes, 0, bytes.length);
    }

    public static void update(Checksum self, ByteBuffer buffer) {
        if (buffer.hasArray() && buffer.hasRemaining()) {
            self.update(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
            buffer.position(buffer.limit());
            return;
        }
        byte[] chunk = new byte[Math.min(buffer.remaining(), 4096)];
        while (buffer.hasRemaining()) {
            int length = Math.min(buffer.remaining(), chunk.length);
            buffer.get(chunk, 0, length);
            self.update(chunk, 0, length);
        }
    }
}
