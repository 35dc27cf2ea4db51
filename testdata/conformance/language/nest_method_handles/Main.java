// release: 11
// min-target: 7
package nest_method_handles;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;

/** A lookup finds the private members of its class's nestmates, whoever holds it. */
public class Main {
    static class Node {
        private static int count = 2;
        private int state = 4;

        private Node() {}

        private int twice() {
            return state * 2;
        }

        private static int zero() {
            return 0;
        }
    }

    interface Looks {
        default Object zero() throws Throwable {
            Lookup lookup = MethodHandles.lookup();
            return lookup.lookupClass().getSimpleName() + " " + lookup.findStatic(Node.class, "zero", MethodType.methodType(int.class)).invokeWithArguments();
        }
    }

    public static void main(String[] args) throws Throwable {
        Lookup lookup = MethodHandles.lookup();
        MethodType givesInt = MethodType.methodType(int.class);
        Node node = (Node) lookup.findConstructor(Node.class, MethodType.methodType(void.class)).invokeWithArguments();
        lookup.findSetter(Node.class, "state", int.class).invokeWithArguments(node, 5);
        System.out.println(lookup.findGetter(Node.class, "state", int.class).invokeWithArguments(node));
        System.out.println(lookup.findStaticGetter(Node.class, "count", int.class).invokeWithArguments());
        System.out.println(lookup.findVirtual(Node.class, "twice", givesInt).invokeWithArguments(node));
        System.out.println(lookup.bind(node, "twice", givesInt).invokeWithArguments());
        System.out.println(lookup.unreflect(Node.class.getDeclaredMethod("twice")).invokeWithArguments(node));
        System.out.println(lookup.unreflectGetter(Node.class.getDeclaredField("state")).invokeWithArguments(node));
        System.out.println(new Looks() {}.zero());
        System.out.println(Outsider.zero(lookup));
        System.out.println(Outsider.zero(MethodHandles.publicLookup()));
        System.out.println(Outsider.zero(Outsider.own()));
    }
}

class Outsider {
    static Lookup own() {
        return MethodHandles.lookup();
    }

    static Object zero(Lookup lookup) throws Throwable {
        try {
            return lookup.findStatic(Main.Node.class, "zero", MethodType.methodType(int.class)).invokeWithArguments();
        } catch (IllegalAccessException e) {
            return "no access";
        }
    }
}
