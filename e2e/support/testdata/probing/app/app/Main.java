package app;

public class Main {
    public record Point(int y, String label) implements Shape {}
    public sealed interface Shape {}

    public static void main(String[] names) throws Throwable {
        for (String name : names) {
            System.out.println(library.Ways.describe(Class.forName(name)));
        }
    }
}
