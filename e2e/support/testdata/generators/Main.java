package generators;

import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.random.*;
import java.util.random.RandomGenerator.*;
import java.util.stream.*;

public class Main {
    static void show(String label, Callable<Object> step) {
        try {
            System.out.println(label + ": " + step.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getName() + (e instanceof IllegalArgumentException ? " " + e.getMessage() : ""));
        }
    }

    static class Counter implements RandomGenerator {
        long state;
        @Override public long nextLong() { return state = state * 6364136223846793005L + 1442695040888963407L; }
    }

    static final class Loaded extends Counter {
        @Override public int nextInt(int bound) { return super.nextInt(bound) / 2; }
    }

    interface Dice extends RandomGenerator {
        default int roll() { return nextInt(1, 7); }
    }

    static final class RandomDice extends Random implements Dice {
        RandomDice() { super(3); }
    }

    static final class Sampler implements Function<RandomGenerator, Integer> {
        public RandomGenerator generator;
        @Override public Integer apply(RandomGenerator g) { return g.nextInt(100); }
        static String kind(Object o) { return "object"; }
        static String kind(RandomGenerator g) { return "generator"; }
        static String kind(SplittableGenerator g) { return "splittable"; }
    }

    static String draws(RandomGenerator g) {
        byte[] bytes = new byte[11];
        g.nextBytes(bytes);
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
        Collections.shuffle(cards, g);
        return Arrays.toString(bytes) + cards + List.of(g.nextBoolean(), g.nextInt(), g.nextInt(10), g.nextInt(64), g.nextInt(-5, 1_500_000_000),
            g.nextInt(-2_000_000_000, 2_000_000_000), g.nextLong(), g.nextLong(1000), g.nextLong(-7, Long.MAX_VALUE), g.nextFloat(), g.nextFloat(3), g.nextFloat(-1, 1),
            g.nextDouble(), g.nextDouble(5), g.nextDouble(-2, 9), g.isDeprecated())
            + Arrays.toString(g.ints(3).toArray()) + Arrays.toString(g.ints(5, 9).limit(3).toArray()) + Arrays.toString(g.longs(2, 0, 50).toArray())
            + Arrays.toString(g.doubles().limit(2).toArray()) + Arrays.toString(g.doubles(2, 1, 4).toArray())
            + Arrays.toString(g.equiDoubles(-1, 3, false, true).limit(2).toArray()) + g.nextLong();
    }

    static String moments(DoubleSupplier source) {
        double[] values = DoubleStream.generate(source).limit(200_000).toArray();
        double mean = DoubleStream.of(values).average().getAsDouble();
        return Math.round(mean * 10) + "/" + Math.round(DoubleStream.of(values).map(v -> (v - mean) * (v - mean)).average().getAsDouble() * 10);
    }

    static List<Long> firsts(Stream<? extends RandomGenerator> generators) { return generators.map(g -> g.nextLong() ^ g.nextLong()).toList(); }

    public static void main(String[] args) throws Exception {
        long[] state = {1};
        List<RandomGenerator> all = List.of(new Random(1), new SplittableRandom(2), new Counter(), new Loaded(), new RandomDice(), () -> state[0] *= 0x9e3779b97f4a7c15L,
            Random.from(new Loaded()), Random.from(new SplittableRandom(4)));
        for (RandomGenerator g : all) {
            show("draws", () -> draws(g) + " " + (g instanceof StreamableGenerator) + (g instanceof SplittableGenerator) + (g instanceof JumpableGenerator));
            show("moments", () -> moments(g::nextExponential) + " " + moments(() -> g.nextGaussian(5, 0.5477)) + " " + moments(g::nextGaussian));
            for (Runnable wrong : List.<Runnable>of(() -> g.nextInt(0), () -> g.nextLong(3, 3), () -> g.nextFloat(Float.NaN), () -> g.nextDouble(2, 1), () -> g.ints(-1),
                    () -> g.longs(1, 2, 1), () -> g.nextGaussian(0, -1), () -> g.equiDoubles(1, 1, true, false))) {
                show("wrong", Executors.callable(wrong));
            }
        }
        for (Object o : new Object[] {new SecureRandom(), ThreadLocalRandom.current(), RandomGenerator.getDefault(), "text", null}) {
            show("instance", () -> (o instanceof RandomGenerator g ? g.nextInt(7, 8) + g.nextLong(1) : -1) + " " + RandomGenerator.class.isInstance(o));
            show("cast", () -> ((RandomGenerator) o).nextFloat(1, 2) >= 1);
        }
        double[][] intervals = {{0, 1}, {-1, 0}, {1, Math.nextUp(1.0)}, {-Double.MAX_VALUE, Double.MAX_VALUE}, {0, 0}, {-3 * Double.MIN_VALUE, 1e300}, {0.1, 0.7}, {-4, 2}, {2, 2}};
        for (double[] interval : intervals) {
            for (int ends = 0; ends < 4; ends++) {
                boolean left = ends % 2 == 0, right = ends < 2;
                show("equiDoubles", () -> Arrays.toString(new Counter().equiDoubles(interval[0], interval[1], left, right).limit(3).toArray()));
            }
        }
        Sampler sampler = new Sampler();
        Sampler.class.getField("generator").set(sampler, new Random(5));
        show("reflection", () -> ((Function<RandomGenerator, Integer>) sampler).apply(sampler.generator) + " " + ((Dice) new RandomDice()).roll());
        show("overloads", () -> Sampler.kind("") + Sampler.kind(new Random()) + Sampler.kind(new SplittableRandom()));
        show("from", () -> Random.from(sampler.generator) == sampler.generator);
        show("setSeed", Executors.callable(() -> Random.from(new Counter()).setSeed(1)));
        show("proxy", () -> ((RandomGenerator) java.lang.reflect.Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {RandomGenerator.class}, (p, m, a) -> 4)).nextInt(9));
        SplittableGenerator old = new SplittableRandom(6);
        show("SplittableRandom", () -> old.split().nextLong() + " " + firsts(old.splits(3)).stream().distinct().count() + " " + old.rngs().limit(2).count());
        show("kinds", () -> SplittableGenerator.of("SplittableRandom").split().nextInt(1) + StreamableGenerator.of("L64X128MixRandom").nextInt(1) + LeapableGenerator.of("Xoshiro256PlusPlus").nextInt(1));
    }
}
