package desugar.backport;

import java.lang.reflect.Method;
import java.util.Random;
import java.util.stream.IntStream;

/** Where a range's size is a power of two, a stream takes the low bits of each number. Older Javas took the high ones. */
@Backports
@Changed(in = 17, of = Random.class, onAndroid = 0)
final class RandomChanges {
    public static IntStream ints(Random self, int origin, int bound) {
        return differs(self, origin, bound) ? fitted(self.ints(), origin, bound) : self.ints(origin, bound);
    }

    public static IntStream ints(Random self, long size, int origin, int bound) {
        return differs(self, origin, bound) ? fitted(self.ints(size), origin, bound) : self.ints(size, origin, bound);
    }

    private static IntStream fitted(IntStream draws, int origin, int bound) {
        return draws.map(drawn -> RandomRanges.fit(drawn, origin, bound));
    }

    /** A subclass with streams of its own keeps them. */
    private static boolean differs(Random self, int origin, int bound) {
        if (origin >= bound || Integer.bitCount(bound - origin) != 1) {
            return false;
        }
        if (self.getClass() != Random.class) {
            for (Method method : self.getClass().getMethods()) {
                if (method.getName().equals("ints") && method.getDeclaringClass() != Random.class) {
                    return false;
                }
            }
        }
        return true;
    }
}
