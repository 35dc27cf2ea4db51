// release: 8
// When an interface's initialiser throws, the first use fails with ExceptionInInitializerError and later ones,
// also through implementers and static calls, with NoClassDefFoundError. The initialiser runs once.
package initialisation_failure;

public class Main {
    static String fail(String what) {
        System.out.println("initialising " + what);
        throw new IllegalStateException(what);
    }

    interface Broken {
        String MARK = fail("Broken");
        default void run() { }
        static void help() { System.out.println("helped"); }
    }

    static class First implements Broken {
        static { System.out.println("initialising First"); }
    }

    static class Second implements Broken { }

    interface Tools {
        String MARK = fail("Tools");
        static void help() { System.out.println("helped"); }
    }

    static class Unaffected implements Tools { }

    static void attempt(String what, Runnable action) {
        try {
            action.run();
            System.out.println(what + " works");
        } catch (ExceptionInInitializerError e) {
            System.out.println(what + " fails with " + e.getCause());
        } catch (NoClassDefFoundError e) {
            System.out.println(what + " has no class");
        }
    }

    public static void main(String[] args) {
        attempt("Unaffected", () -> new Unaffected());
        attempt("First", () -> new First());
        attempt("First", () -> new First());
        attempt("Second", () -> new Second());
        attempt("Broken.help", () -> Broken.help());
        attempt("Tools.help", () -> Tools.help());
        attempt("Tools.help", () -> Tools.help());
    }
}
