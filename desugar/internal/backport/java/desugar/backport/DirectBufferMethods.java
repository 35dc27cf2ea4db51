package desugar.backport;

import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.util.Objects;

@Backports(ByteBuffer.class)
final class BufferAlignment {
    public static int alignmentOffset(ByteBuffer self, int index, int unitSize) {
        if (index < 0) {
            throw new IllegalArgumentException("Index less than zero: " + index);
        } else if (unitSize < 1 || Integer.bitCount(unitSize) != 1) {
            throw new IllegalArgumentException("Unit size not a power of two: " + unitSize);
        } else if (unitSize == 1) {
            return 0;
        }
        Object address = self.isDirect() ? Hidden.named("address").get(self) : null;
        if (address == null) {
            throw new UnsupportedOperationException("Unit size unsupported for non-direct buffers: " + unitSize);
        }
        return (int) ((Long) address + index & unitSize - 1);
    }

    public static ByteBuffer alignedSlice(ByteBuffer self, int unitSize) {
        int start = self.position() + (-alignmentOffset(self, self.position(), unitSize) & unitSize - 1);
        int end = self.limit() - alignmentOffset(self, self.limit(), unitSize);
        return start > self.limit() || end < self.position() ? self.slice(self.position(), 0) : self.slice(start, end - start);
    }
}

@Backports(MappedByteBuffer.class)
final class MappedBufferMethods {
    /** An older JVM can only write all changes. */
    public static MappedByteBuffer force(MappedByteBuffer self, int index, int length) {
        Objects.checkFromIndexSize(index, length, self.capacity());
        return self.force();
    }

    public static MappedByteBuffer slice(MappedByteBuffer self, int index, int length) {
        return (MappedByteBuffer) ((ByteBuffer) self).slice(index, length);
    }
}
