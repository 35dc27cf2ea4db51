package desugar.runtime.util.zip;

import desugar.backport.Replaces;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.zip.Checksum;

/** It takes eight bytes in a step ("slicing by 8"). A newer JVM's own class uses the processor's instruction, so that does the work there. */
@Replaces(value = java.util.zip.CRC32C.class, downTo = 5)
public final class CRC32C implements Checksum {
    private static final int REVERSED_POLYNOMIAL = 0x82F63B78;
    private static final Constructor<?> OF_JVM = constructorOfJvm();

    /** The entry at 256 * n + b is the remainder of the byte b with n zero bytes after it. */
    private static final int[] TABLE = OF_JVM == null ? table() : null;

    private final Checksum ofJvm;
    private int crc = -1;

    public CRC32C() {
        try {
            ofJvm = OF_JVM == null ? null : (Checksum) OF_JVM.newInstance();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private static Constructor<?> constructorOfJvm() {
        try {
            return Class.forName("java.util.zip.CRC32".concat("C")).getConstructor();
        } catch (Exception beforeJava9) {
            return null;
        }
    }

    private static int[] table() {
        int[] table = new int[8 * 256];
        for (int i = 0; i < table.length; i++) {
            int remainder = i < 256 ? i : table[i - 256];
            for (int bit = 0; bit < 8; bit++) {
                remainder = remainder >>> 1 ^ -(remainder & 1) & REVERSED_POLYNOMIAL;
            }
            table[i] = remainder;
        }
        return table;
    }

    @Override
    public void update(int b) {
        if (ofJvm != null) {
            ofJvm.update(b);
        } else {
            crc = crc >>> 8 ^ TABLE[(crc ^ b) & 255];
        }
    }

    @Override
    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        if (ofJvm != null) {
            ofJvm.update(bytes, offset, length);
            return;
        } else if (offset > bytes.length - length || offset < 0 || length < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        int i = offset;
        int value = crc;
        for (int last = offset + length - 7; i < last; i += 8) {
            // The second half does not wait for the step before.
            int high = TABLE[768 + (bytes[i + 4] & 255)] ^ TABLE[512 + (bytes[i + 5] & 255)] ^ TABLE[256 + (bytes[i + 6] & 255)] ^ TABLE[bytes[i + 7] & 255];
            value = high ^ TABLE[1792 + ((value ^ bytes[i]) & 255)] ^ TABLE[1536 + ((value >>> 8 ^ bytes[i + 1]) & 255)]
                    ^ (TABLE[1280 + ((value >>> 16 ^ bytes[i + 2]) & 255)] ^ TABLE[1024 + ((value >>> 24 ^ bytes[i + 3]) & 255)]);
        }
        for (; i < offset + length; i++) {
            value = value >>> 8 ^ TABLE[(value ^ bytes[i]) & 255];
        }
        crc = value;
    }

    @Override
    public void update(ByteBuffer buffer) {
        if (ofJvm != null) {
            ofJvm.update(buffer);
        } else {
            Checksum.super.update(buffer);
        }
    }

    @Override
    public void reset() {
        crc = -1;
        if (ofJvm != null) {
            ofJvm.reset();
        }
    }

    @Override
    public long getValue() {
        return ofJvm != null ? ofJvm.getValue() : ~crc & 0xFFFFFFFFL;
    }
}
