// release: 8
// flags: --allow-missing *
// A class still loads when code it does not run passes, stores or returns a type the JVM lacks as an older supertype.
package newer_type_as_its_supertype;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAccumulator;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    static Number shared = 0;
    Number own = 0;

    static long sum(Number first, long middle, Number last) { return first.longValue() + middle + last.longValue(); }
    static boolean done(Future<?> future) { return future.isDone(); }
    static int count(Comparable<?>[] values) { return values.length; }

    static Number make() {
        if (MODERN) return new LongAccumulator(null, 0);
        return 0;
    }

    public static void main(String[] args) {
        Main main = new Main();
        if (MODERN) {
            shared = new LongAccumulator(null, 0);
            main.own = new LongAccumulator(null, 0);
        }
        System.out.println(shared + " " + main.own + " " + make());
        System.out.println(MODERN ? sum(new LongAccumulator(null, 0), 5, new LongAccumulator(null, 0)) : 5);
        System.out.println(!MODERN || done(CompletableFuture.completedFuture("x")));
        System.out.println(MODERN ? count(new Duration[2]) : 2);
    }
}
