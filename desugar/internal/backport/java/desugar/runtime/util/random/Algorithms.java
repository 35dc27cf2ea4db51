package desugar.runtime.util.random;

import desugar.backport.RandomRanges;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The generators of Blackman and Vigna, "Scrambled Linear Pseudorandom Number Generators", and of Steele and Vigna,
 * "LXM: Better Splittable Pseudorandom Number Generators (and Almost as Fast)". {@link Seeds} describes the words of their state.
 */
final class Algorithms {
    private Algorithms() {}

    static RandomGenerator create(String name, long[] words) {
        switch (name) {
            case "Xoroshiro128PlusPlus":
                return new Xoroshiro128PlusPlus(words);
            case "Xoshiro256PlusPlus":
                return new Xoshiro256PlusPlus(words);
            case "L32X64MixRandom":
                return new L32X64MixRandom(words);
            case "L64X128StarStarRandom":
                return new L64X128StarStarRandom(words);
            default:
                return name.startsWith("L64") ? new L64MixRandom(words) : new L128MixRandom(words);
        }
    }

    private static void stepXoroshiro128(long[] words, int at, int a, int b, int c) {
        long both = words[at] ^ words[at + 1];
        words[at] = Long.rotateLeft(words[at], a) ^ both ^ both << b;
        words[at + 1] = Long.rotateLeft(both, c);
    }

    private static void stepXoshiro256(long[] words, int at) {
        long second = words[at + 1];
        long third = words[at + 2] ^ words[at];
        long fourth = words[at + 3] ^ second;
        words[at] ^= fourth;
        words[at + 1] = second ^ third;
        words[at + 2] = third ^ second << 17;
        words[at + 3] = Long.rotateLeft(fourth, 45);
    }

    private abstract static class Jumping implements RandomGenerator.LeapableGenerator {
        final long[] words;

        Jumping(long[] words) {
            this.words = words;
        }

        @Override
        public double jumpDistance() {
            return Math.scalb(1.0, 32 * words.length);
        }

        @Override
        public double leapDistance() {
            return Math.scalb(1.0, 48 * words.length);
        }

        /** A step is a linear map, so any number of steps is a polynomial in it. */
        final void advanceBy(long... polynomial) {
            long[] sum = new long[words.length];
            for (int power = 0; power < 64 * polynomial.length; power++) {
                for (int i = 0; i < sum.length; i++) {
                    sum[i] ^= words[i] & -(polynomial[power / 64] >>> power & 1);
                }
                nextLong();
            }
            System.arraycopy(sum, 0, words, 0, sum.length);
        }
    }

    private static final class Xoroshiro128PlusPlus extends Jumping {
        Xoroshiro128PlusPlus(long[] words) {
            super(words);
        }

        @Override
        public long nextLong() {
            long result = Long.rotateLeft(words[0] + words[1], 17) + words[0];
            stepXoroshiro128(words, 0, 49, 21, 28);
            return result;
        }

        @Override
        public LeapableGenerator copy() {
            return new Xoroshiro128PlusPlus(words.clone());
        }

        @Override
        public void jump() {
            advanceBy(0x2bd7a6a6e99c2ddcL, 0x0992ccaf6a6fca05L);
        }

        @Override
        public void leap() {
            advanceBy(0x360fd5f2cf8d5d99L, 0x9c6e6877736c46e3L);
        }
    }

    private static final class Xoshiro256PlusPlus extends Jumping {
        Xoshiro256PlusPlus(long[] words) {
            super(words);
        }

        @Override
        public long nextLong() {
            long result = Long.rotateLeft(words[0] + words[3], 23) + words[0];
            stepXoshiro256(words, 0);
            return result;
        }

        @Override
        public LeapableGenerator copy() {
            return new Xoshiro256PlusPlus(words.clone());
        }

        @Override
        public void jump() {
            advanceBy(0x180ec6d33cfd0abaL, 0xd5a61266f0c9392cL, 0xa9582618e03fc9aaL, 0x39abdc4529b1661cL);
        }

        @Override
        public void leap() {
            advanceBy(0x76e15d3efefdcbbfL, 0xc5004e441c522fb3L, 0x77710069854ee241L, 0x39109bb02acbe635L);
        }
    }

    private abstract static class Lxm implements RandomGenerator.SplittableGenerator {
        final long[] words;
        /** This is where the xor-based part begins. */
        private final int xorFrom;
        /** The 16 words of xoroshiro1024 form a ring, and this is where its next step begins. */
        private int head;

        Lxm(long[] words, int xorFrom) {
            this.words = Seeds.withoutZero(words, xorFrom);
            this.xorFrom = xorFrom;
            words[xorFrom / 2 - 1] |= 1; // Only an odd addend gives the full period.
        }

        abstract Lxm withWords(long[] state);

        long wordFrom(java.util.random.RandomGenerator source) {
            return source.nextLong();
        }

        final long nextXorWord() {
            long word = words[xorFrom + head];
            if (words.length == xorFrom + 2) {
                stepXoroshiro128(words, xorFrom, 24, 16, 37);
            } else if (words.length == xorFrom + 4) {
                stepXoshiro256(words, xorFrom);
            } else {
                int previous = xorFrom + (head + 15 & 15);
                long both = word ^ words[previous];
                words[previous] = Long.rotateLeft(word, 25) ^ both ^ both << 27;
                words[xorFrom + head] = Long.rotateLeft(both, 36);
                head = head + 1 & 15;
            }
            return word;
        }

        @Override
        public Object split() {
            return split(this);
        }

        @Override
        public Object split(Object source) {
            java.util.random.RandomGenerator from = (java.util.random.RandomGenerator) source;
            return split(from, from.nextLong());
        }

        /** Generators with different addends are independent of each other. */
        private Lxm split(java.util.random.RandomGenerator source, long addend) {
            long[] state = new long[words.length];
            for (int i = 0; i < state.length; i++) {
                state[i] = i == xorFrom / 2 - 1 ? addend << 1 : wordFrom(source);
            }
            return withWords(state);
        }

        @Override
        public Stream<Object> splits(long size) {
            return splits(size, this);
        }

        @Override
        public Stream<Object> splits(Object source) {
            return splits(Long.MAX_VALUE, source);
        }

        /** Each addend is the generator's index below a salt, whose last digit is marked. So no two are equal, in any part of the stream. */
        @Override
        public Stream<Object> splits(long size, Object source) {
            RandomRanges.checkSize(size);
            Objects.requireNonNull(source, "source should be non-null");
            long bits = nextLong();
            long digits = 15L << 60;
            for (; (digits & 15) == 0; bits *= 15) {
                digits = digits >>> 4 | Math.unsignedMultiplyHigh(bits, 15) << 60;
            }
            long salt = digits;
            return SplitDraws.of(source, size, (from, index) -> split(from, salted(index, salt)));
        }

        private static long salted(long index, long salt) {
            while (salt != 0 && Long.compareUnsigned(Long.lowestOneBit(salt), index) <= 0) {
                salt <<= 4;
            }
            return salt | index;
        }

        // A parallel stream splits the generator, where the interface's defaults would share it between threads.

        @Override
        public IntStream ints() {
            return ints(Long.MAX_VALUE);
        }

        @Override
        public IntStream ints(long size) {
            return SplitDraws.of(this, size, (from, index) -> from.nextInt()).mapToInt(Integer::intValue);
        }

        @Override
        public IntStream ints(int origin, int bound) {
            return ints(Long.MAX_VALUE, origin, bound);
        }

        @Override
        public IntStream ints(long size, int origin, int bound) {
            Stream<Integer> draws = SplitDraws.of(this, size, (from, index) -> from.nextInt(origin, bound));
            RandomRanges.checkOrder(origin < bound);
            return draws.mapToInt(Integer::intValue);
        }

        @Override
        public LongStream longs() {
            return longs(Long.MAX_VALUE);
        }

        @Override
        public LongStream longs(long size) {
            return SplitDraws.of(this, size, (from, index) -> from.nextLong()).mapToLong(Long::longValue);
        }

        @Override
        public LongStream longs(long origin, long bound) {
            return longs(Long.MAX_VALUE, origin, bound);
        }

        @Override
        public LongStream longs(long size, long origin, long bound) {
            Stream<Long> draws = SplitDraws.of(this, size, (from, index) -> from.nextLong(origin, bound));
            RandomRanges.checkOrder(origin < bound);
            return draws.mapToLong(Long::longValue);
        }

        @Override
        public DoubleStream doubles() {
            return doubles(Long.MAX_VALUE);
        }

        @Override
        public DoubleStream doubles(long size) {
            return SplitDraws.of(this, size, (from, index) -> from.nextDouble()).mapToDouble(Double::doubleValue);
        }

        @Override
        public DoubleStream doubles(double origin, double bound) {
            return doubles(Long.MAX_VALUE, origin, bound);
        }

        @Override
        public DoubleStream doubles(long size, double origin, double bound) {
            Stream<Double> draws = SplitDraws.of(this, size, (from, index) -> from.nextDouble(origin, bound));
            RandomRanges.checkFiniteOrder(origin, bound);
            return draws.mapToDouble(Double::doubleValue);
        }
    }

    private static final class L32X64MixRandom extends Lxm {
        L32X64MixRandom(long[] words) {
            super(words, 2);
        }

        @Override
        Lxm withWords(long[] state) {
            return new L32X64MixRandom(state);
        }

        @Override
        long wordFrom(java.util.random.RandomGenerator source) {
            return source.nextInt();
        }

        @Override
        public int nextInt() {
            int value = (int) words[1];
            int first = (int) words[2];
            int both = first ^ (int) words[3];
            words[1] = value * 0xadb4a92d + words[0];
            words[2] = Integer.rotateLeft(first, 26) ^ both ^ both << 9;
            words[3] = Integer.rotateLeft(both, 13);
            return Seeds.lea(value + first);
        }

        @Override
        public long nextLong() {
            return (long) nextInt() << 32 ^ nextInt();
        }
    }

    private static class L64MixRandom extends Lxm {
        L64MixRandom(long[] words) {
            super(words, 2);
        }

        @Override
        Lxm withWords(long[] state) {
            return new L64MixRandom(state);
        }

        final long nextSum() {
            long value = words[1];
            words[1] = value * 0xd1342543de82ef95L + words[0];
            return value + nextXorWord();
        }

        @Override
        public long nextLong() {
            return Seeds.lea(nextSum());
        }
    }

    private static final class L64X128StarStarRandom extends L64MixRandom {
        L64X128StarStarRandom(long[] words) {
            super(words);
        }

        @Override
        Lxm withWords(long[] state) {
            return new L64X128StarStarRandom(state);
        }

        @Override
        public long nextLong() {
            return Long.rotateLeft(nextSum() * 5, 7) * 9;
        }
    }

    private static final class L128MixRandom extends Lxm {
        /** The multiplier's high word is 1. */
        private static final long MULTIPLIER = 0xd605bbb58c8abbfdL;

        L128MixRandom(long[] words) {
            super(words, 4);
        }

        @Override
        Lxm withWords(long[] state) {
            return new L128MixRandom(state);
        }

        @Override
        public long nextLong() {
            long high = words[2];
            long low = words[3];
            words[3] = low * MULTIPLIER + words[1];
            int carry = Long.compareUnsigned(words[3], words[1]) < 0 ? 1 : 0;
            words[2] = high * MULTIPLIER + Math.unsignedMultiplyHigh(low, MULTIPLIER) + low + words[0] + carry;
            return Seeds.lea(high + nextXorWord());
        }
    }
}
