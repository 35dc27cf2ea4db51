// release: 8
// flags: --allow-missing *
// Interface.super reaches a JDK default, not the override, where the JVM has it. Elsewhere the class
// still loads, and Iterator's remove does what its default does.
package super_call_on_jdk_interface;

import java.util.Iterator;
import java.util.function.Consumer;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    static class Countdown implements Iterator<Integer> {
        int left = 3;
        int overrides;

        public boolean hasNext() { return left > 0; }
        public Integer next() { return left--; }
        public void remove() { Iterator.super.remove(); }

        @Override public void forEachRemaining(Consumer<? super Integer> action) {
            overrides++;
            Iterator.super.forEachRemaining(action);
        }
    }

    public static void main(String[] args) {
        Countdown countdown = new Countdown();
        if (MODERN) {
            countdown.forEachRemaining(number -> System.out.println(number));
        } else {
            countdown.overrides++;
            while (countdown.hasNext()) System.out.println(countdown.next());
        }
        System.out.println("override ran " + countdown.overrides);
        try {
            countdown.remove();
        } catch (UnsupportedOperationException e) {
            System.out.println("unsupported: " + e.getMessage());
        }
    }
}
