// release: 25
// A static main that takes arguments is launched although it is not public, in preference to an instance main without.
// Its class keeps its default serialVersionUID.
package main_not_public;

import java.io.ObjectStreamClass;
import java.io.Serializable;

class Main implements Serializable {
    public void main() { System.out.println("instance main"); }

    static void main(String... args) {
        System.out.println("package-private main with " + args.length);
        System.out.println(ObjectStreamClass.lookup(Main.class).getSerialVersionUID());
    }
}
