// release: 8
// Inheriting a default, or an interface that must be initialised, does not change a class's default serialVersionUID.
package serial_version_of_implementers;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.ArrayList;

public class Main {
    interface Greeter { default String greet() { return "hello"; } }
    interface Eager { Object LOCK = new Object(); default void run() { } }

    static class Inherits implements Greeter, Serializable { int count; }
    static class InheritsInJdkSubclass extends ArrayList<String> implements Greeter { }
    static class Untouched extends Inherits { }

    static class OnlyInitialises implements Eager, Serializable {
        public void run() { }
    }

    static class HasInitialiser implements Eager, Serializable {
        static final Object OWN = new Object();
    }

    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {Inherits.class, InheritsInJdkSubclass.class, Untouched.class, OnlyInitialises.class, HasInitialiser.class}) {
            System.out.println(type.getSimpleName() + " " + ObjectStreamClass.lookup(type).getSerialVersionUID());
        }
    }
}
