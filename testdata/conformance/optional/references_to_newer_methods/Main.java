// release: 8
// flags: --allow-missing *
// Method references to newer static, default and class methods work where the JVM has them. Elsewhere making
// or calling one is a LinkageError, and the rest of the class works.
package references_to_newer_methods;

import java.util.*;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    interface Get<T> { T get(); }

    static void check(String expected, Get<Object> modern) {
        try {
            System.out.println(expected + " " + (expected.equals(String.valueOf(modern.get())) && MODERN));
        } catch (LinkageError e) {
            System.out.println(expected + " " + !MODERN);
        }
    }

    public static void main(String[] args) {
        check("a", () -> {
            Get<java.util.function.Function<Object, Object>> identity = java.util.function.Function::identity;
            return identity.get().apply("a");
        });
        check("c", () -> {
            Get<java.util.stream.Stream<String>> stream = Arrays.asList("c")::stream;
            return stream.get().iterator().next();
        });
        check("1970-01-01T00:00:00Z", () -> {
            Get<Object> instant = new Date(0)::toInstant;
            return instant.get();
        });
        check("count 0", () -> {
            Get<Object> make = DoubleSummaryStatistics::new;
            return "count " + ((DoubleSummaryStatistics) make.get()).getCount();
        });
    }
}
