// release: 16
// Generated record methods call their components' equals, hashCode and toString in a fixed order.
// equals stops at the first difference, asks its own component, and skips identical ones.
package record_component_call_order;

public class Main {
    static final StringBuilder calls = new StringBuilder();

    static class Spy {
        final String name;
        final int value;

        Spy(String name, int value) { this.name = name; this.value = value; }

        @Override public boolean equals(Object other) { calls.append(' ').append(name); return other != null && ((Spy) other).value == value; }
        @Override public int hashCode() { calls.append(' ').append(name); return value; }
        @Override public String toString() { calls.append(' ').append(name); return value == 3 ? null : name; }
    }

    record Triple(Spy a, Spy b, Spy c) { }

    static void show(String what, Object result) {
        System.out.println(what + " " + result + ", called" + calls);
        calls.setLength(0);
    }

    public static void main(String[] args) {
        Triple triple = new Triple(new Spy("a", 1), new Spy("b", 2), new Spy("c", 3));
        show("hashCode", triple.hashCode());
        show("toString", triple.toString());
        show("itself", triple.equals(triple));
        show("same components", triple.equals(new Triple(triple.a, triple.b, triple.c)));
        show("equal components", triple.equals(new Triple(new Spy("x", 1), new Spy("y", 2), new Spy("z", 3))));
        show("middle differs", triple.equals(new Triple(new Spy("x", 1), new Spy("y", 0), new Spy("z", 3))));
        show("other has null", triple.equals(new Triple(triple.a, null, triple.c)));
        show("this has null", new Triple(triple.a, null, triple.c).equals(triple));
    }
}
