// down to 7
package checksums;

import java.nio.ByteBuffer;
import java.util.Random;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

public class Main {
    static class Sum implements Checksum {
        long sum;
        public void update(int b) { sum = 31 * sum + (b & 255); }
        public void update(byte[] bytes, int offset, int length) { for (int i = 0; i < length; i++) update(bytes[offset + i]); }
        public long getValue() { return sum; }
        public void reset() { sum = 0; }
    }

    public static void main(String[] args) {
        Random random = new Random(2);
        for (Checksum sum : new Checksum[] {new CRC32C(), new CRC32(), new Adler32(), new Sum()}) {
            for (int round = 0; round < 200; round++) {
                byte[] bytes = new byte[random.nextInt(round % 10 == 0 ? 10_000 : 40) + 1];
                random.nextBytes(bytes);
                int offset = random.nextInt(bytes.length);
                ByteBuffer buffer = ByteBuffer.wrap(bytes).position(offset / 2).slice();
                switch (random.nextInt(7)) {
                    case 0 -> sum.update(random.nextInt());
                    case 1 -> sum.update(bytes);
                    case 2 -> sum.update(bytes, offset, random.nextInt(bytes.length - offset));
                    case 3 -> sum.update(buffer.position(offset / 3));
                    case 4 -> sum.update(buffer = buffer.asReadOnlyBuffer());
                    case 5 -> sum.update(buffer = ByteBuffer.allocateDirect(bytes.length).put(bytes).position(offset));
                    default -> sum.reset();
                }
                System.out.println(sum.getValue() + " " + buffer.remaining());
            }
        }
        for (int[] range : new int[][] {{-1, 1}, {0, -1}, {3, 2}, {4, 0}, {1, Integer.MAX_VALUE}}) {
            try {
                new CRC32C().update(new byte[4], range[0], range[1]);
                System.out.println("fits");
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println("out of bounds");
            }
        }
    }
}
