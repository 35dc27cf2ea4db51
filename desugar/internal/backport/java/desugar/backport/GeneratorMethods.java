package desugar.backport;

import desugar.runtime.util.random.RandomAdapter;
import desugar.runtime.util.random.RandomGenerator;
import desugar.runtime.util.random.SplitDraws;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What Random has from RandomGenerator and does not need without it. The passes widen a generator to the Object that these take. */
@Backports({Random.class, Collections.class})
final class GeneratorMethods {
    public static Random from(Object generator) {
        return generator instanceof Random ? (Random) generator : new RandomAdapter(Objects.requireNonNull(generator));
    }

    public static void shuffle(List<?> list, Object generator) {
        if (list.size() > 1) {
            Collections.shuffle(list, from(generator));
        } else {
            Collections.shuffle(list); // It draws nothing, but sets the element.
        }
    }

    public static boolean isDeprecated(Random self) {
        return defaultsOf(self).isDeprecated();
    }

    public static double nextGaussian(Random self, double mean, double deviation) {
        return defaultsOf(self).nextGaussian(mean, deviation);
    }

    public static double nextExponential(Random self) {
        return defaultsOf(self).nextExponential();
    }

    public static DoubleStream equiDoubles(Random self, double left, double right, boolean includesLeft, boolean includesRight) {
        return EquiDoubles.of(self::nextLong, left, right, includesLeft, includesRight);
    }

    private static RandomGenerator defaultsOf(Random self) {
        return self::nextLong;
    }
}

/** These are for the targets that have RandomGenerator. */
@Backports({Random.class, Collections.class})
final class NewerGeneratorMethods {
    public static Random from(java.util.random.RandomGenerator generator) {
        return GeneratorMethods.from(generator);
    }

    public static void shuffle(List<?> list, java.util.random.RandomGenerator generator) {
        GeneratorMethods.shuffle(list, generator);
    }
}

@Backports(java.util.random.RandomGenerator.class)
final class GeneratorDefaults {
    public static DoubleStream equiDoubles(java.util.random.RandomGenerator self, double left, double right, boolean includesLeft, boolean includesRight) {
        return EquiDoubles.of(self::nextLong, left, right, includesLeft, includesRight);
    }
}

@Backports(SplittableRandom.class)
final class SplittableRandomMethods {
    public static boolean isDeprecated(SplittableRandom self) {
        return defaultsOf(self).isDeprecated();
    }

    public static void nextBytes(SplittableRandom self, byte[] bytes) {
        defaultsOf(self).nextBytes(bytes);
    }

    public static float nextFloat(SplittableRandom self) {
        return defaultsOf(self).nextFloat();
    }

    public static float nextFloat(SplittableRandom self, float bound) {
        return defaultsOf(self).nextFloat(bound);
    }

    public static float nextFloat(SplittableRandom self, float origin, float bound) {
        return defaultsOf(self).nextFloat(origin, bound);
    }

    public static double nextGaussian(SplittableRandom self) {
        return defaultsOf(self).nextGaussian();
    }

    public static double nextGaussian(SplittableRandom self, double mean, double deviation) {
        return defaultsOf(self).nextGaussian(mean, deviation);
    }

    public static double nextExponential(SplittableRandom self) {
        return defaultsOf(self).nextExponential();
    }

    public static DoubleStream equiDoubles(SplittableRandom self, double left, double right, boolean includesLeft, boolean includesRight) {
        return EquiDoubles.of(self::nextLong, left, right, includesLeft, includesRight);
    }

    /** No public constructor takes both a seed and an increment, so a split derives them from what the source gives. */
    public static SplittableRandom split(SplittableRandom self, Object source) {
        java.util.random.RandomGenerator from = (java.util.random.RandomGenerator) source;
        return new SplittableRandom(from.nextLong() ^ from.nextLong()).split();
    }

    public static Stream<Object> splits(SplittableRandom self) {
        return splits(self, (Object) self);
    }

    public static Stream<Object> splits(SplittableRandom self, long size) {
        return splits(self, size, self);
    }

    public static Stream<Object> splits(SplittableRandom self, Object source) {
        return splits(self, Long.MAX_VALUE, source);
    }

    public static Stream<Object> splits(SplittableRandom self, long size, Object source) {
        RandomRanges.checkSize(size);
        return SplitDraws.of(Objects.requireNonNull(source, "source should be non-null"), size, (from, index) -> split(self, from));
    }

    public static Stream<Object> rngs(SplittableRandom self) {
        return splits(self);
    }

    public static Stream<Object> rngs(SplittableRandom self, long size) {
        return splits(self, size);
    }

    private static RandomGenerator defaultsOf(SplittableRandom self) {
        return new RandomGenerator() {
            @Override
            public long nextLong() {
                return self.nextLong();
            }

            @Override
            public int nextInt() {
                return self.nextInt();
            }
        };
    }
}
