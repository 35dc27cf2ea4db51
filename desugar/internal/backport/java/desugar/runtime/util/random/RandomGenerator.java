package desugar.runtime.util.random;

import desugar.backport.EquiDoubles;
import desugar.backport.RandomRanges;
import desugar.backport.Replaces;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Random and SplittableRandom cannot implement these interfaces. Descriptors therefore have Object in place of the three that
 * they implement on Java 17, here too. Where the sources of backports name the JDK's, the passes widen them in the same way.
 */
@Replaces(java.util.random.RandomGenerator.class)
public interface RandomGenerator {
    static Object of(String name) {
        return RandomGeneratorFactory.of(name).create();
    }

    static Object getDefault() {
        return RandomGeneratorFactory.getDefault().create();
    }

    long nextLong();

    default boolean isDeprecated() {
        return false;
    }

    default boolean nextBoolean() {
        return nextInt() < 0;
    }

    default void nextBytes(byte[] bytes) {
        long drawn = 0;
        for (int i = 0; i < bytes.length; i++) {
            drawn = i % 8 == 0 ? nextLong() : drawn >>> 8;
            bytes[i] = (byte) drawn;
        }
    }

    default int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    default float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    default double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    default int nextInt(int bound) {
        RandomRanges.checkBound(bound);
        return Draws.nextInt(this, 0, bound);
    }

    default int nextInt(int origin, int bound) {
        return Draws.nextInt(this, origin, bound);
    }

    default long nextLong(long bound) {
        RandomRanges.checkBound(bound);
        return Draws.nextLong(this, 0, bound);
    }

    default long nextLong(long origin, long bound) {
        return Draws.nextLong(this, origin, bound);
    }

    default float nextFloat(float bound) {
        RandomRanges.checkBound(bound);
        return Draws.nextFloat(this, 0, bound);
    }

    default float nextFloat(float origin, float bound) {
        return Draws.nextFloat(this, origin, bound);
    }

    default double nextDouble(double bound) {
        RandomRanges.checkBound(bound);
        return Draws.nextDouble(this, 0, bound);
    }

    default double nextDouble(double origin, double bound) {
        return Draws.nextDouble(this, origin, bound);
    }

    default double nextGaussian() {
        return Draws.gaussian(this);
    }

    default double nextGaussian(double mean, double deviation) {
        if (deviation < 0) {
            throw new IllegalArgumentException("standard deviation must be non-negative");
        }
        return mean + deviation * Draws.gaussian(this);
    }

    default double nextExponential() {
        return -StrictMath.log(Draws.openUnit(this));
    }

    default IntStream ints() {
        return IntStream.generate(this::nextInt);
    }

    default IntStream ints(long size) {
        return ints().limit(RandomRanges.checkSize(size));
    }

    default IntStream ints(int origin, int bound) {
        RandomRanges.checkOrder(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    default IntStream ints(long size, int origin, int bound) {
        RandomRanges.checkSize(size);
        return ints(origin, bound).limit(size);
    }

    default LongStream longs() {
        return LongStream.generate(this::nextLong);
    }

    default LongStream longs(long size) {
        return longs().limit(RandomRanges.checkSize(size));
    }

    default LongStream longs(long origin, long bound) {
        RandomRanges.checkOrder(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    default LongStream longs(long size, long origin, long bound) {
        RandomRanges.checkSize(size);
        return longs(origin, bound).limit(size);
    }

    default DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }

    default DoubleStream doubles(long size) {
        return doubles().limit(RandomRanges.checkSize(size));
    }

    default DoubleStream doubles(double origin, double bound) {
        RandomRanges.checkFiniteOrder(origin, bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    default DoubleStream doubles(long size, double origin, double bound) {
        RandomRanges.checkSize(size);
        return doubles(origin, bound).limit(size);
    }

    default DoubleStream equiDoubles(double left, double right, boolean includesLeft, boolean includesRight) {
        return EquiDoubles.of(this::nextLong, left, right, includesLeft, includesRight);
    }

    interface StreamableGenerator extends RandomGenerator {
        static Object of(String name) {
            return RandomGeneratorFactory.create(name, StreamableGenerator.class);
        }

        Stream<Object> rngs();

        default Stream<Object> rngs(long size) {
            return rngs().limit(RandomRanges.checkSize(size));
        }
    }

    interface SplittableGenerator extends StreamableGenerator {
        static Object of(String name) {
            return RandomGeneratorFactory.create(name, SplittableGenerator.class);
        }

        Object split();

        Object split(Object source);

        Stream<Object> splits(long size);

        Stream<Object> splits(Object source);

        Stream<Object> splits(long size, Object source);

        default Stream<Object> splits() {
            return splits(this);
        }

        @Override
        default Stream<Object> rngs() {
            return splits();
        }

        @Override
        default Stream<Object> rngs(long size) {
            return splits(size);
        }
    }

    interface JumpableGenerator extends StreamableGenerator {
        static JumpableGenerator of(String name) {
            return (JumpableGenerator) RandomGeneratorFactory.create(name, JumpableGenerator.class);
        }

        JumpableGenerator copy();

        void jump();

        double jumpDistance();

        default Object copyAndJump() {
            JumpableGenerator copy = copy();
            jump();
            return copy;
        }

        default Stream<Object> jumps() {
            return Stream.generate(this::copyAndJump);
        }

        default Stream<Object> jumps(long size) {
            return jumps().limit(RandomRanges.checkSize(size));
        }

        @Override
        default Stream<Object> rngs() {
            return jumps();
        }

        @Override
        default Stream<Object> rngs(long size) {
            return jumps(size);
        }
    }

    interface LeapableGenerator extends JumpableGenerator {
        static LeapableGenerator of(String name) {
            return (LeapableGenerator) RandomGeneratorFactory.create(name, LeapableGenerator.class);
        }

        @Override
        LeapableGenerator copy();

        void leap();

        double leapDistance();

        default JumpableGenerator copyAndLeap() {
            JumpableGenerator copy = copy();
            leap();
            return copy;
        }

        default Stream<JumpableGenerator> leaps() {
            return Stream.generate(this::copyAndLeap);
        }

        default Stream<JumpableGenerator> leaps(long size) {
            return leaps().limit(RandomRanges.checkSize(size));
        }
    }

    interface ArbitrarilyJumpableGenerator extends LeapableGenerator {
        static ArbitrarilyJumpableGenerator of(String name) {
            return (ArbitrarilyJumpableGenerator) RandomGeneratorFactory.create(name, ArbitrarilyJumpableGenerator.class);
        }

        @Override
        ArbitrarilyJumpableGenerator copy();

        void jumpPowerOfTwo(int logDistance);

        void jump(double distance);

        @Override
        default void jump() {
            jump(jumpDistance());
        }

        @Override
        default void leap() {
            jump(leapDistance());
        }

        default ArbitrarilyJumpableGenerator copyAndJump(double distance) {
            ArbitrarilyJumpableGenerator copy = copy();
            jump(distance);
            return copy;
        }

        default Stream<ArbitrarilyJumpableGenerator> jumps(double distance) {
            return Stream.generate(() -> copyAndJump(distance));
        }

        default Stream<ArbitrarilyJumpableGenerator> jumps(long size, double distance) {
            return jumps(distance).limit(RandomRanges.checkSize(size));
        }
    }

    /** What several defaults share. None may call another in its place, since a class can override that one. */
    final class Draws {
        private Draws() {}

        static int nextInt(RandomGenerator from, int origin, int bound) {
            RandomRanges.checkOrder(origin < bound);
            int value;
            do {
                value = RandomRanges.fit(from.nextInt(), origin, bound);
            } while (value == bound);
            return value;
        }

        static long nextLong(RandomGenerator from, long origin, long bound) {
            RandomRanges.checkOrder(origin < bound);
            long value;
            do {
                value = RandomRanges.fit(from.nextLong(), origin, bound);
            } while (value == bound);
            return value;
        }

        static float nextFloat(RandomGenerator from, float origin, float bound) {
            RandomRanges.checkFiniteOrder(origin, bound);
            return RandomRanges.scale(from.nextFloat(), origin, bound);
        }

        static double nextDouble(RandomGenerator from, double origin, double bound) {
            RandomRanges.checkFiniteOrder(origin, bound);
            return RandomRanges.scale(from.nextDouble(), origin, bound);
        }

        /** Returns a number between 0 and 1 that is neither. */
        static double openUnit(RandomGenerator from) {
            return (from.nextLong() >>> 11 | 1) * 0x1p-53;
        }

        /** This is the transform of Box and Muller. It has no loop, which a constant generator would never leave. */
        static double gaussian(RandomGenerator from) {
            return StrictMath.sqrt(-2 * StrictMath.log(openUnit(from))) * StrictMath.cos(2 * Math.PI * openUnit(from));
        }
    }
}
