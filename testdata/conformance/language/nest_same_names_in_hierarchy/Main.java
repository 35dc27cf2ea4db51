// release: 11
// A nestmate reaches the private member of the class it names, though a subclass has its own of that name,
// a field and a method share it, or a method already has the name of an old compiler's accessor.
package nest_same_names_in_hierarchy;

public class Main {
    static class Base {
        private String value = "base field";
        private static String tag = "base tag";
        private String value() { return "base method"; }
        private static String value(Base base) { return "base static method"; }
        private synchronized boolean locked() { return Thread.holdsLock(this); }
        static String access$000(Base base) { return "hand-written"; }
    }

    static class Derived extends Base {
        private String value = "derived field";
        private static String tag = "derived tag";
        private String value() { return "derived method over " + super.value() + " and " + super.value; }
    }

    public static void main(String[] args) {
        Derived derived = new Derived();
        Base base = derived;
        base.value += " changed";
        System.out.println(base.value + " | " + base.value() + " | " + Base.value(base) + " | " + Base.tag);
        System.out.println(derived.value + " | " + derived.value() + " | " + Derived.tag);
        System.out.println(base.locked() + " " + Base.access$000(base));
    }
}
