// release: 8
// A field named serialVersionUID counts only if it is both static and final. Otherwise the class has
// the default number, and the field is an ordinary one.
package serial_version_field_ignored;

import java.io.ObjectStreamClass;
import java.io.Serializable;

public class Main {
    interface Get { long get(); }

    static class NotFinal implements Serializable {
        private static long serialVersionUID = 1;
        Get get() { return () -> ++serialVersionUID; }
    }

    static class NotStatic implements Serializable {
        private final long serialVersionUID = 3;
        Get get() { return () -> serialVersionUID; }
    }

    static class Narrow implements Serializable {
        private static final int serialVersionUID = 4;
        Get get() { return () -> serialVersionUID; }
    }

    static class Computed implements Serializable {
        private static final long serialVersionUID = Long.parseLong("5");
        Get get() { return () -> serialVersionUID; }
    }

    static void show(Class<?> type, Get get) {
        System.out.println(type.getSimpleName() + " " + get.get() + " " + ObjectStreamClass.lookup(type).getSerialVersionUID());
    }

    public static void main(String[] args) {
        show(Narrow.class, new Narrow().get());
        show(Computed.class, new Computed().get());
        show(NotFinal.class, new NotFinal().get());
        show(NotStatic.class, new NotStatic().get());
    }
}
