package desugar.runtime.util.random;

/**
 * Turns a seed into the words of a generator's state: the addend and the value of the congruential part, if there is one,
 * and then the xor-based part. A word has 64 bits, or 32 if the congruential part has no more.
 */
final class Seeds {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    private static final long SILVER_RATIO = 0x6a09e667f3bcc909L;

    private Seeds() {}

    static long[] expand(long seed, int congruentialBits, int xorBits) {
        seed ^= SILVER_RATIO;
        if (congruentialBits == 32) {
            return new long[] {murmur((int) (seed >>> 32)), 1, lea((int) seed), lea((int) seed + (int) (GOLDEN_RATIO >>> 32))};
        }
        int half = congruentialBits / 64;
        long[] words = new long[2 * half + xorBits / 64];
        for (int i = 0; i < half; i++) {
            words[i] = murmur(seed += i * GOLDEN_RATIO);
            words[half + i] = i == half - 1 ? 1 : 0;
        }
        fill(words, 2 * half, seed);
        return words;
    }

    /** Sets the words from an index on to the numbers of SplitMix64. No two of those are zero. */
    private static void fill(long[] words, int from, long seed) {
        for (int i = from; i < words.length; i++, seed += GOLDEN_RATIO) {
            words[i] = stafford(seed);
        }
    }

    static long[] expand(byte[] seed, int congruentialBits, int xorBits) {
        int wordBytes = congruentialBits == 32 ? 4 : 8;
        long[] words = new long[(2 * congruentialBits + xorBits) / 8 / wordBytes];
        int used = Math.min(seed.length, words.length * wordBytes);
        for (int i = 0; i < used; i++) {
            words[i / wordBytes] = words[i / wordBytes] << 8 | seed[i] & 0xFF;
        }
        derive(words, (used + wordBytes - 1) / wordBytes, words[0], wordBytes);
        int xorFrom = 2 * congruentialBits / 8 / wordBytes;
        if (areZero(words, xorFrom)) {
            derive(words, xorFrom, words[0] & ~1, wordBytes);
        }
        return words;
    }

    private static void derive(long[] words, int from, long seed, int wordBytes) {
        for (int i = from; i < words.length; i++) {
            words[i] = wordBytes == 8 ? murmur(seed += SILVER_RATIO) : murmur((int) (seed += SILVER_RATIO >>> 32));
        }
    }

    /** A xor-based generator would never leave the state zero. */
    static long[] withoutZero(long[] words, int xorFrom) {
        if (areZero(words, xorFrom)) {
            fill(words, xorFrom, words[xorFrom / 2] + GOLDEN_RATIO);
        }
        return words;
    }

    private static boolean areZero(long[] words, int from) {
        long bits = 0;
        for (int i = from; i < words.length; i++) {
            bits |= words[i];
        }
        return bits == 0;
    }

    // These mixing functions are named after those who published them, and after MurmurHash3.

    private static long stafford(long z) {
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    private static long murmur(long z) {
        z = (z ^ z >>> 33) * 0xff51afd7ed558ccdL;
        z = (z ^ z >>> 33) * 0xc4ceb9fe1a85ec53L;
        return z ^ z >>> 33;
    }

    private static int murmur(int z) {
        z = (z ^ z >>> 16) * 0x85ebca6b;
        z = (z ^ z >>> 13) * 0xc2b2ae35;
        return z ^ z >>> 16;
    }

    static long lea(long z) {
        z = (z ^ z >>> 32) * 0xdaba0b6eb09322e3L;
        z = (z ^ z >>> 32) * 0xdaba0b6eb09322e3L;
        return z ^ z >>> 32;
    }

    static int lea(int z) {
        z = (z ^ z >>> 16) * 0xd36d884b;
        z = (z ^ z >>> 16) * 0xd36d884b;
        return z ^ z >>> 16;
    }
}
