// release: 8
// A serializable interface has a default serialVersionUID too, which is written with its Class object.
// Its number and those of its subtypes stay the same when its lambdas and method bodies move.
package serial_version_of_interfaces;

import java.io.ObjectStreamClass;
import java.io.Serializable;

public class Main {
    interface Get { Object get(); }

    interface OnlyField extends Serializable {
        Get FIELD = () -> "field";
    }

    public interface WithBodies extends Serializable {
        default Get get() { return () -> this; }
        static Get make() { return () -> "static"; }
    }

    interface OnlyStatic extends Serializable {
        static int one() { return 1; }
    }

    interface Empty extends WithBodies { }

    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {OnlyField.class, WithBodies.class, OnlyStatic.class, Empty.class}) {
            System.out.println(type.getSimpleName() + " " + ObjectStreamClass.lookup(type).getSerialVersionUID());
        }
    }
}
