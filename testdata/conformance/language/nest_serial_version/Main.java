// release: 11
// A class whose private members are used by nestmates, or that concatenates strings, keeps its default serialVersionUID.
package nest_serial_version;

import java.io.ObjectStreamClass;
import java.io.Serializable;

public class Main implements Serializable {
    private static int shared;

    static class Field implements Serializable { private int value; }
    static class Method implements Serializable { private int value() { return shared; } }
    static class Constructor implements Serializable { private Constructor() { } }
    static class Concatenates implements Serializable { String join(int number) { return "n" + number; } }

    public static void main(String[] args) {
        new Constructor();
        System.out.println(new Field().value + new Method().value());
        for (Class<?> type : new Class<?>[] {Main.class, Field.class, Method.class, Constructor.class, Concatenates.class}) {
            System.out.println(type.getSimpleName() + " " + ObjectStreamClass.lookup(type).getSerialVersionUID());
        }
    }
}
