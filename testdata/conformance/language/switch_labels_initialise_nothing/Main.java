// release: 21
// A pattern switch does not initialise the classes or enums that its labels name, and can run while the enum
// it switches over is still being initialised.
package switch_labels_initialise_nothing;

public class Main {
    enum Unused {
        ONE;
        static { System.out.println("initialising Unused"); }
    }

    static class Lazy {
        static { System.out.println("initialising Lazy"); }
    }

    static String classify(Object value) {
        return switch (value) {
            case Lazy lazy -> "lazy";
            case Unused.ONE -> "one";
            default -> "other";
        };
    }

    enum Phase {
        FIRST, SECOND;

        static final String EARLY = describe(FIRST) + " " + describe(SECOND);

        static String describe(Phase phase) {
            return switch (phase) {
                case SECOND -> "second";
                case Phase other -> "not second";
            };
        }
    }

    public static void main(String[] args) {
        System.out.println(classify("text"));
        System.out.println(classify(Thread.State.NEW));
        System.out.println(classify(Unused.ONE));
        System.out.println(classify(new Lazy()));
        System.out.println(Phase.EARLY);
    }
}
