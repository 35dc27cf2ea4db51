package example.greeting;

import example.text.Style;

/** Inherits a default method from another jar, which desugar must therefore see. */
public record Greeting(String word) implements Style {
    @Override
    public String apply(String name) {
        return word + ", " + name;
    }
}
