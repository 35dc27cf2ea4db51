package example;

public record Greeting(String word) implements Style {
    @Override
    public String apply(String name) {
        return word + ", " + name;
    }
}
