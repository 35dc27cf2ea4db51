package desugar.backport;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

@Backports(BitSet.class)
final class BitSetMethods {
    public static BitSet valueOf(byte[] words) {
        return valueOf(ByteBuffer.wrap(words));
    }

    public static BitSet valueOf(ByteBuffer words) {
        int count = words.remaining();
        while (count > 0 && words.get(words.position() + count - 1) == 0) {
            count--;
        }
        BitSet bits = new BitSet(count * 8);
        for (int i = 0; i < count; i++) {
            setWord(bits, i * 8, words.get(words.position() + i) & 0xFF);
        }
        return bits;
    }

    public static byte[] toByteArray(BitSet self) {
        byte[] words = new byte[(self.length() + 7) >>> 3];
        for (int i = self.nextSetBit(0); i >= 0; i = after(self, i)) {
            words[i / 8] |= (byte) (1 << i % 8);
        }
        return words;
    }

    public static BitSet valueOf(long[] words) {
        return valueOf(LongBuffer.wrap(words));
    }

    public static BitSet valueOf(LongBuffer words) {
        int count = words.remaining();
        while (count > 0 && words.get(words.position() + count - 1) == 0) {
            count--;
        }
        BitSet bits = new BitSet(count * 64);
        for (int i = 0; i < count; i++) {
            setWord(bits, i * 64, words.get(words.position() + i));
        }
        return bits;
    }

    public static long[] toLongArray(BitSet self) {
        long[] words = new long[(self.length() + 63) >>> 6];
        for (int i = self.nextSetBit(0); i >= 0; i = after(self, i)) {
            words[i / 64] |= 1L << i % 64;
        }
        return words;
    }

    public static int previousSetBit(BitSet self, int from) {
        return previous(self, Math.min(from, self.length() - 1), true);
    }

    public static int previousClearBit(BitSet self, int from) {
        return previous(self, from, false);
    }

    public static IntStream stream(BitSet self) {
        int traits = Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.SIZED;
        return StreamSupport.intStream(() -> Spliterators.spliterator(indexesOf(self), traits), traits, false);
    }

    private static int[] indexesOf(BitSet bits) {
        int[] indexes = new int[bits.cardinality()];
        for (int n = 0, i = -1; n < indexes.length; n++) {
            indexes[n] = i = after(bits, i);
        }
        return indexes;
    }

    private static int after(BitSet bits, int index) {
        return index == Integer.MAX_VALUE ? -1 : bits.nextSetBit(index + 1);
    }

    private static int previous(BitSet bits, int from, boolean value) {
        if (from < -1) {
            throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        }
        while (from >= 0 && bits.get(from) != value) {
            from--;
        }
        return from;
    }

    private static void setWord(BitSet bits, int offset, long word) {
        for (; word != 0; word &= word - 1) {
            bits.set(offset + Long.numberOfTrailingZeros(word));
        }
    }
}
