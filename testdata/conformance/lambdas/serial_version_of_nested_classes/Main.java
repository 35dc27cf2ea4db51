// release: 8
// The default serialVersionUID of a nested class uses the modifiers it was declared with, not those in its
// class file's header. It counts a static initialiser, sorts members, and skips some private ones.
package serial_version_of_nested_classes;

import java.io.ObjectStreamClass;
import java.io.Serializable;

public class Main {
    interface Get { Object get(); }

    protected static class Protected implements Serializable {
        Get get() { return () -> this; }
    }

    private static final class Private implements Serializable, Cloneable {
        Get get() { return () -> this; }
    }

    public abstract static class Members implements Serializable, Comparable<Members>, Cloneable {
        static final Get INITIALISED = () -> "static";
        private static int skippedStatic;
        private transient int skippedTransient;
        private volatile long counted;
        transient String[][] zebra;
        protected static char Apple;
        int \u00e9t\u00e9, \ud801\udc00, \uff21;

        private Members(int skipped) { }
        Members(String text, Object... rest) { }
        public Members() { }

        synchronized Get overloaded(long wide) { return () -> counted + wide; }
        final Get overloaded(java.util.List<String> list) { return list::size; }
        protected native void overloaded(int... numbers);
        public abstract int compareTo(Members other);
    }

    enum Constant {
        ONLY;
        Get get() { return () -> this; }
    }

    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {Protected.class, Private.class, Members.class, Constant.class}) {
            System.out.println(type.getSimpleName() + " " + ObjectStreamClass.lookup(type).getSerialVersionUID());
        }
    }
}
