// release: 8
// A default m() and a static m(I) of interface I are different methods, although both take just an I.
// They stay apart for callers and implementers in another jar too.
package receiver_parameter_collisions;

import receiver_parameter_collisions.lib.Node;

public class Main {
    interface Show { String show(Node node); }

    static class Leaf implements Node { }

    static class Branch implements Node {
        @Override public String name() { return "branch over " + Node.super.name() + " and " + Node.name(this); }
    }

    public static void main(String[] args) {
        Node leaf = new Leaf();
        System.out.println(leaf.name() + " | " + Node.name(leaf) + " | " + Node.name(null));
        System.out.println(leaf.join(leaf) + " | " + Node.join(leaf, leaf) + " | " + leaf.join());
        System.out.println(new Branch().name());
        Show bound = leaf::join;
        System.out.println(bound.show(leaf));
    }
}
