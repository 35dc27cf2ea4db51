// release: 8
// A class that is serializable only through a supertype in another jar or in the JDK keeps its default
// serialVersionUID. A superclass's declared number is not inherited.
package serial_version_through_supertypes;

import java.io.ObjectStreamClass;
import serial_version_through_supertypes.lib.Entity;
import serial_version_through_supertypes.lib.Message;

public class Main {
    interface Get { Object get(); }

    static class Customer extends Entity {
        Get get() { return () -> this; }
    }

    static class Ping implements Message {
        Get get() { return () -> this; }
    }

    static class Quiet extends Ping { }

    static class Loud extends Quiet {
        Get again() { return () -> this; }
    }

    static class Dice extends java.util.Random {
        Get get() { return () -> next(3); }
    }

    abstract static class Key implements java.security.Key {
        Get get() { return () -> this; }
    }

    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {Entity.class, Customer.class, Ping.class, Quiet.class, Loud.class, Dice.class, Key.class}) {
            System.out.println(type.getSimpleName() + " " + ObjectStreamClass.lookup(type).getSerialVersionUID());
        }
    }
}
