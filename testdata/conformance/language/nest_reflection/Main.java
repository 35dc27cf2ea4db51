// release: 11
package nest_reflection;

import java.lang.reflect.Field;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

/** Reflection gives a nestmate the access that bytecode has, and no more. */
public class Main {
    private static long total = 3;

    static class Node {
        private static final Object FIXED = new Object();
        private volatile int state = 4;
        private volatile Node next;
        private final int id = hashCode();

        private Node() {}

        private Node(int state) {
            this.state = state;
        }

        private int twice() {
            return state * 2;
        }

        static long addToOuter() throws Exception {
            Field field = Main.class.getDeclaredField("total");
            field.setLong(null, field.getLong(null) + 1);
            return total;
        }
    }

    static class Thrower {
        private Thrower() throws java.io.IOException {
            throw new java.io.IOException();
        }
    }

    static void show(String what, Callable<Object> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Exception e) {
            System.out.println(what + ": " + e.getClass().getSimpleName());
        }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        Field state = Node.class.getDeclaredField("state");
        show("get", () -> state.get(new Node()));
        show("set", () -> {
            Node node = new Node();
            state.setInt(node, 9);
            return node.state;
        });
        show("outer", Node::addToOuter);
        show("final", () -> {
            Node.class.getDeclaredField("id").setInt(new Node(), 1);
            return "written";
        });
        show("method", () -> Node.class.getDeclaredMethod("twice").invoke(new Node()));
        show("constructor", () -> Node.class.getDeclaredConstructor(int.class).newInstance(6).twice());
        show("class", () -> Node.class.newInstance().twice());
        show("class that throws", () -> Thrower.class.newInstance());
        show("int updater", () -> AtomicIntegerFieldUpdater.newUpdater(Node.class, "state").incrementAndGet(new Node()));
        show("reference updater", () -> AtomicReferenceFieldUpdater.newUpdater(Node.class, Node.class, "next").get(new Node()));

        Field id = Node.class.getDeclaredField("id");
        id.get(new Node());
        show("still closed", () -> id.isAccessible());
        show("outsider", () -> Outsider.read(id, new Node()));
        show("other nest", () -> Outsider.class.getDeclaredField("own").get(null));
    }
}

class Outsider {
    private static int own;

    static class Inner {}

    static Object read(Field field, Object o) throws Exception {
        return field.get(o);
    }
}
