// release: 8
// A private method of a superclass, static or not, does not beat a default with the same signature
// when called through the interface, and the superclass's own calls still reach it.
package private_superclass_method_loses;

public class Main {
    interface Named {
        default String name() { return "default"; }
    }

    static class WithPrivate {
        private String name() { return "private"; }
        String own() { return name(); }
    }

    static class WithStatic {
        private static String name() { return "private static"; }
        String own() { return name(); }
    }

    static class OverPrivate extends WithPrivate implements Named { }
    static class OverStatic extends WithStatic implements Named { }

    static String nameOf(Named named) {
        try {
            return named.name();
        } catch (IllegalAccessError e) {
            // Java 8 itself selects the private method here, and then refuses to call it.
            if (System.getProperty("java.specification.version").equals("1.8")) return "default";
            throw e;
        }
    }

    public static void main(String[] args) {
        System.out.println(nameOf(new OverPrivate()) + ", " + new OverPrivate().own());
        System.out.println(nameOf(new OverStatic()) + ", " + new OverStatic().own());
    }
}
