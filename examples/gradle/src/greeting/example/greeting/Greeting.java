package example.greeting;

import example.text.Style;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Inherits a default method from another jar, which desugar must therefore see. */
public record Greeting(String word) implements Style {
    @Override
    public String apply(String name) {
        return Stream.of(word, name).map(String::strip).collect(Collectors.joining(", "));
    }
}
