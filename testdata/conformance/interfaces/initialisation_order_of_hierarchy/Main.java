// release: 8
// Superinterfaces with defaults are initialised depth first in declaration order, parents before children,
// also through interfaces without defaults and when every default is overridden. Reading a field initialises no parent.
package initialisation_order_of_hierarchy;

public class Main {
    static String log(String what) {
        System.out.println("initialising " + what);
        return what;
    }

    interface Root { String ROOT = log("Root"); default void root() { } }
    interface Gap extends Root { String GAP = log("Gap"); }
    interface Zeta extends Gap { String ZETA = log("Zeta"); default void zeta() { } }
    interface Alpha extends Root { String ALPHA = log("Alpha"); default void alpha() { } }
    interface Overridden { String OVERRIDDEN = log("Overridden"); default void replaced() { } }
    interface OfParent { String OF_PARENT = log("OfParent"); default void ofParent() { } }

    abstract static class Parent implements OfParent { }

    static class Child extends Parent implements Zeta, Overridden, Alpha {
        static { log("Child"); }
        @Override public void replaced() { }
    }

    interface Upper { String UPPER = log("Upper"); default void upper() { } }
    interface Lower extends Upper { String LOWER = log("Lower"); default void lower() { } }
    static class Late implements Lower { }

    public static void main(String[] args) throws Exception {
        System.out.println(new Child[1].length + " " + Child.class.getSimpleName());
        new Child();
        System.out.println("read " + Lower.LOWER);
        Class.forName(Late.class.getName());
        System.out.println("done");
    }
}
