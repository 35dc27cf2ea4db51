// not for 17, which has these algorithms, and seeds some of them otherwise
package algorithms;

import java.util.*;
import java.util.concurrent.Callable;
import java.util.random.*;
import java.util.random.RandomGenerator.*;
import java.util.stream.Stream;

public class Main {
    static void show(String label, Callable<Object> step) {
        try {
            System.out.println(label + ": " + step.call());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getName() + (e instanceof IllegalArgumentException ? " " + e.getMessage() : ""));
        }
    }

    static List<Long> firsts(Stream<? extends RandomGenerator> generators) { return generators.map(g -> g.nextLong() ^ g.nextLong()).toList(); }

    static Object draws(RandomGenerator g) {
        return List.of(g.nextLong(), g.nextInt(), g.nextInt(10), g.nextBoolean(), g.nextDouble(), g.longs(40).sum(), g.ints(3, 5, 9).sum(), g.doubles(1, 4).findFirst());
    }

    public static void main(String[] args) {
        for (var f : RandomGeneratorFactory.all().sorted(Comparator.comparing(RandomGeneratorFactory::name)).toList()) {
            show(f.name(), () -> List.of(f.group(), f.stateBits(), f.equidistribution(), f.period().hashCode(), f.isStatistical(), f.isStochastic(), f.isHardware(),
                f.isArbitrarilyJumpable(), f.isJumpable(), f.isLeapable(), f.isSplittable(), f.isStreamable(), f.isDeprecated(), f.create().nextInt(1)));
            if (f.isStochastic()) continue;
            for (long seed : new long[] {0, 42, -1, 0x6a09e667f3bcc909L}) show(" long", () -> draws(f.create(seed)));
            for (int length : new int[] {0, 3, 8, 21, 200}) {
                byte[] seed = new byte[length];
                show(" zeros " + length, () -> f.create(seed).longs(40).sum());
                new Random(length).nextBytes(seed);
                show(" bytes " + length, () -> f.create(seed).longs(40).sum());
            }
            if (f.create(7) instanceof LeapableGenerator g) {
                show(" jumps", () -> firsts(g.jumps(2)) + " " + firsts(g.leaps(2)) + firsts(g.rngs(1)) + g.jumpDistance() + " " + g.leapDistance() + " " + g.copy().nextLong());
            } else if (f.group().equals("LXM") && f.create(7) instanceof SplittableGenerator g) {
                show(" split", () -> firsts(Stream.of(g.split(), g.split(new SplittableRandom(1)))));
                show(" splits", () -> firsts(g.splits(3)) + " " + firsts(g.splits(300)).hashCode() + firsts(g.rngs().limit(2)) + g.nextLong());
                show(" parallel", () -> g.longs(1000).parallel().distinct().count());
            }
        }
        show("default", () -> RandomGeneratorFactory.getDefault().name());
        show("unknown", () -> RandomGenerator.of("None"));
        show("null", () -> RandomGenerator.of(null));
        show("other kind", () -> JumpableGenerator.of("Random"));
    }
}
