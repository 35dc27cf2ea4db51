// release: 8
// flags: --allow-missing *
// A static call on a JDK interface works where the JVM has the method, and elsewhere is a LinkageError
// at the call, after its arguments were evaluated. What the method throws arrives unwrapped.
package static_call_on_jdk_interface;

import java.util.*;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    static <T> T nothing() {
        System.out.println("argument evaluated");
        return null;
    }

    public static void main(String[] args) {
        List<String> words = Arrays.asList("b", "c", "a");
        boolean linked = true;
        try {
            java.util.function.Function.identity();
            Collections.sort(words, null);
        } catch (LinkageError e) {
            linked = false;
            Collections.sort(words);
        }
        System.out.println(words + " " + (linked == MODERN));

        try {
            Comparator.<String, String>comparing(nothing());
            System.out.println("accepted null");
        } catch (NullPointerException e) {
            System.out.println("failed as expected: " + MODERN);
        } catch (LinkageError e) {
            System.out.println("failed as expected: " + !MODERN);
        }

        System.out.println(MODERN ? java.util.stream.LongStream.range(1L, 5L).sum() : 10L);
    }
}
