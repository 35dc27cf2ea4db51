package desugar.runtime.util.random;

import desugar.backport.Replaces;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** T has no bound, since it may be Random. */
@Replaces(java.util.random.RandomGeneratorFactory.class)
public final class RandomGeneratorFactory<T> {
    private static final String LEGACY = "Legacy";
    private static final String LXM = "LXM";

    private static final RandomGeneratorFactory<?>[] ALL = {
        new RandomGeneratorFactory<>("L32X64MixRandom", LXM, 32, 64, 1),
        new RandomGeneratorFactory<>("L128X128MixRandom", LXM, 128, 128, 1),
        new RandomGeneratorFactory<>("L64X128MixRandom", LXM, 64, 128, 2),
        new RandomGeneratorFactory<>("SecureRandom", LEGACY, 0, 0, Integer.MAX_VALUE),
        new RandomGeneratorFactory<>("L128X1024MixRandom", LXM, 128, 1024, 1),
        new RandomGeneratorFactory<>("L64X128StarStarRandom", LXM, 64, 128, 2),
        new RandomGeneratorFactory<>("Xoshiro256PlusPlus", "Xoshiro", 0, 256, 3),
        new RandomGeneratorFactory<>("L64X256MixRandom", LXM, 64, 256, 4),
        new RandomGeneratorFactory<>("Random", LEGACY, 48, 0, 0),
        new RandomGeneratorFactory<>("Xoroshiro128PlusPlus", "Xoroshiro", 0, 128, 1),
        new RandomGeneratorFactory<>("L128X256MixRandom", LXM, 128, 256, 1),
        new RandomGeneratorFactory<>("SplittableRandom", LEGACY, 64, 0, 1),
        new RandomGeneratorFactory<>("L64X1024MixRandom", LXM, 64, 1024, 16),
    };

    private final String name;
    private final String group;
    /** The state has a part that takes each of its values, and one that is never zero. Either may have no bits. */
    private final int congruentialBits;
    private final int xorBits;
    private final int equidistribution;

    private RandomGeneratorFactory(String name, String group, int congruentialBits, int xorBits, int equidistribution) {
        this.name = name;
        this.group = group;
        this.congruentialBits = congruentialBits;
        this.xorBits = xorBits;
        this.equidistribution = equidistribution;
    }

    @SuppressWarnings("unchecked")
    public static <T> RandomGeneratorFactory<T> of(String name) {
        Objects.requireNonNull(name);
        for (RandomGeneratorFactory<?> factory : ALL) {
            if (factory.name.equals(name)) {
                return (RandomGeneratorFactory<T>) factory;
            }
        }
        throw new IllegalArgumentException("No implementation of the random number generator algorithm \"" + name + "\" is available");
    }

    static Object create(String name, Class<?> kind) {
        Object made = of(name).create();
        if (!kind.isInstance(made) && !(made instanceof SplittableRandom && kind.isAssignableFrom(RandomGenerator.SplittableGenerator.class))) {
            throw new IllegalArgumentException("The random number generator algorithm \"" + name + "\" is not implemented with the interface \"" + kind.getSimpleName() + "\"");
        }
        return made;
    }

    public static RandomGeneratorFactory<Object> getDefault() {
        return of("L32X64MixRandom");
    }

    public static Stream<RandomGeneratorFactory<Object>> all() {
        return Arrays.stream(ALL).map(factory -> of(factory.name));
    }

    public String name() {
        return name;
    }

    public String group() {
        return group;
    }

    public int stateBits() {
        return isStochastic() ? Integer.MAX_VALUE : congruentialBits + xorBits;
    }

    public int equidistribution() {
        return equidistribution;
    }

    public BigInteger period() {
        if (isStochastic()) {
            return BigInteger.ZERO;
        }
        return BigInteger.ONE.shiftLeft(xorBits).subtract(BigInteger.ONE).max(BigInteger.ONE).shiftLeft(congruentialBits);
    }

    public boolean isStatistical() {
        return !isStochastic();
    }

    public boolean isStochastic() {
        return congruentialBits + xorBits == 0;
    }

    public boolean isHardware() {
        return false;
    }

    public boolean isArbitrarilyJumpable() {
        return false;
    }

    public boolean isJumpable() {
        return congruentialBits == 0 && xorBits > 0;
    }

    public boolean isLeapable() {
        return isJumpable();
    }

    public boolean isSplittable() {
        return group.equals(LXM) || name.equals("SplittableRandom");
    }

    public boolean isStreamable() {
        return isJumpable() || isSplittable();
    }

    public boolean isDeprecated() {
        return false;
    }

    @SuppressWarnings("unchecked")
    public T create() {
        return isStochastic() ? (T) new SecureRandom() : create(ThreadLocalRandom.current().nextLong());
    }

    @SuppressWarnings("unchecked")
    public T create(long seed) {
        if (isStochastic()) {
            throw new UnsupportedOperationException("Random algorithm " + name + " does not support a long seed");
        }
        if (group.equals(LEGACY)) {
            return (T) (isSplittable() ? new SplittableRandom(seed) : new Random(seed));
        }
        return (T) Algorithms.create(name, Seeds.expand(seed, congruentialBits, xorBits));
    }

    @SuppressWarnings("unchecked")
    public T create(byte[] seed) {
        Objects.requireNonNull(seed, "seed must not be null");
        if (isStochastic()) {
            return (T) new SecureRandom(seed);
        }
        if (group.equals(LEGACY)) {
            throw new UnsupportedOperationException("Random algorithm " + name + " does not support a byte[] seed");
        }
        return (T) Algorithms.create(name, Seeds.expand(seed, congruentialBits, xorBits));
    }
}
