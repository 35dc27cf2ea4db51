// release: 8
// flags: --allow-missing *
// An interface's own code makes a static call on a JDK interface: in its initialiser, a default,
// a static method and a lambda. The interface verifies, and each call works where the JVM has the method.
package jdk_interface_calls_inside_interfaces;

import java.util.function.*;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    interface Source {
        Object get();

        default Object inDefault() { return Function.identity(); }
        static Object inStatic() { return UnaryOperator.identity(); }
        static Source inLambda() { return () -> Function.identity(); }
    }

    interface Constants {
        Object ORDER = MODERN ? Function.identity().toString() : "none";
    }

    static void attempt(String what, Source source) {
        boolean linked;
        try {
            linked = source.get() != null;
        } catch (LinkageError e) {
            linked = false;
        }
        System.out.println(what + " " + (linked == MODERN));
    }

    public static void main(String[] args) {
        Source any = () -> null;
        attempt("default", any::inDefault);
        attempt("static", Source::inStatic);
        attempt("lambda", Source.inLambda());
        System.out.println("initialiser " + (Constants.ORDER != null));
    }
}
