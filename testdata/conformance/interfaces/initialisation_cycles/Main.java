// release: 8
// An interface's initialiser may call its own static methods and make its own implementers. They see the
// fields assigned so far, and an implementer that started the cycle has not yet run its own initialiser.
package initialisation_cycles;

public class Main {
    static String log(String what) {
        System.out.println(what);
        return what;
    }

    interface Shape {
        String BEFORE = log("Shape begins");
        String SEEN = log(new Square().describe());
        String AFTER = log("Shape ends");
        default String describe() { return "sees " + BEFORE + ", " + AFTER + ", " + Square.name; }
    }

    static class Square implements Shape {
        static String name = log("Square");
    }

    interface Colour {
        String BEFORE = log("Colour begins");
        String SEEN = log(sample().describe());
        String AFTER = log("Colour ends");
        static Colour sample() { return new Red(); }
        default String describe() { return "sees " + BEFORE + ", " + AFTER + ", " + Red.name; }
    }

    static class Red implements Colour {
        static String name = log("Red");
    }

    public static void main(String[] args) {
        log(new Square().describe());
        log(Colour.sample().describe());
    }
}
