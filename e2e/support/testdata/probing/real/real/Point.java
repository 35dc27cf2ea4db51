package real;

public record Point(int x, String name) implements Shape {}
