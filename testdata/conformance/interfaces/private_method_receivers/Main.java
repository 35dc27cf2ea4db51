// release: 9
// A private interface method called on null throws before its body runs, though the body never uses "this".
// It stays apart from a private static method that takes the interface.
package private_method_receivers;

public class Main {
    interface Probe {
        private String quiet(long wide) { return "instance " + wide; }
        private static String quiet(Probe probe, long wide) { return "static " + wide; }

        static long argument() {
            System.out.println("argument evaluated");
            return 1;
        }

        default String ask(Probe other) { return quiet(other, 2) + ", " + other.quiet(argument()); }
        static Ask unbound() { return Probe::silent; }
        private String silent() { return "by reference"; }
    }

    interface Ask { String ask(Probe probe); }

    static void attempt(Ask ask) {
        System.out.println(ask.ask(new Probe() { }));
        try {
            System.out.println(ask.ask(null));
        } catch (NullPointerException e) {
            System.out.println("null receiver");
        }
    }

    public static void main(String[] args) {
        attempt(new Probe() { }::ask);
        attempt(Probe.unbound());
        attempt(probe -> probe.quiet(3));
    }
}
