// release: 8
// min-target: 6
// flags: --allow-missing *
// A class still loads when a type the JVM lacks meets an older one where branches join, on the stack,
// in a local variable or at an exception handler.
package newer_type_merged_with_older;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAccumulator;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    static Number onStack() { return MODERN ? new LongAccumulator(null, 0) : new AtomicLong(); }

    static Number inLocal() {
        Number counter = new AtomicLong();
        if (MODERN) counter = new LongAccumulator(null, 0);
        return counter;
    }

    static Number atHandler() {
        Number counter = new AtomicLong();
        try {
            counter = new LongAccumulator(null, 0);
            counter.intValue();
        } catch (NoClassDefFoundError e) {
            counter.intValue();
        }
        return counter;
    }

    public static void main(String[] args) {
        for (Number counter : new Number[] {onStack(), inLocal(), atHandler()}) {
            System.out.println(counter + " " + (counter instanceof AtomicLong != MODERN));
        }
    }
}
