// release: 8
// flags: --allow-missing *
// Lambdas of java.util.function work, with their defaults, where the JVM has it. Elsewhere evaluating one
// is a LinkageError, and other lambdas of the same class or interface work.
package lambdas_of_newer_interfaces;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    interface Source {
        String text();
        default Supplier<String> asSupplier() { return this::text; }
        default String loud() { return text() + "!"; }
    }

    static String modern(List<String> words, String suffix) {
        StringBuilder out = new StringBuilder();
        Function<String, String> edit = word -> word + suffix;
        Predicate<String> empty = String::isEmpty;
        words.forEach(word -> out.append(empty.negate().test(word) ? edit.andThen(Function.identity()).apply(word) : "-"));
        return out.toString();
    }

    public static void main(String[] args) {
        Source source = () -> "source";
        System.out.println(source.loud());
        System.out.println(MODERN ? source.asSupplier().get() : source.text());
        try {
            System.out.println(modern(Arrays.asList("a", "", "b"), ";") + " " + MODERN);
        } catch (LinkageError e) {
            System.out.println("a;-b; " + !MODERN);
        }
    }
}
