// release: 8
// A default does not override a package-private method that a superclass in another package declares:
// that package's calls still reach its own method, and a call through the interface is an IllegalAccessError.
package package_private_superclass_method;

import package_private_superclass_method.lib.Base;

public class Main {
    interface Named {
        default String name() { return "default"; }
    }

    static class Derived extends Base implements Named { }

    public static void main(String[] args) {
        System.out.println(new Derived().own());
        try {
            System.out.println(((Named) new Derived()).name());
        } catch (IllegalAccessError e) {
            System.out.println("not accessible");
        }
    }
}
