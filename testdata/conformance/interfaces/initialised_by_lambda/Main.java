// release: 8
// Evaluating a lambda initialises its interface and marker interfaces if they have defaults, and not before.
package initialised_by_lambda;

public class Main {
    static String log(String what) {
        System.out.println("initialising " + what);
        return what;
    }

    interface Plain { String PLAIN = log("Plain"); void run(); }
    interface Parent { String PARENT = log("Parent"); default void inherited() { } }
    interface Rich extends Parent { String RICH = log("Rich"); void run(); default void twice() { } }
    interface Marker { String MARKER = log("Marker"); default void mark() { } }

    static String receiver() {
        System.out.println("receiver evaluated");
        return "text";
    }

    public static void main(String[] args) {
        System.out.println("start");
        Plain plain = () -> { };
        System.out.println("made a plain lambda");
        Rich rich = receiver()::length;
        System.out.println("made a rich lambda");
        Object marked = (Plain & Marker) () -> { };
        System.out.println("made a marked lambda");
    }
}
