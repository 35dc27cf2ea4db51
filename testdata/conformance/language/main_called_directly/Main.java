// release: 25
// A launched instance main is still an ordinary method: calling it constructs nothing and reaches overrides.
// Its class keeps its default serialVersionUID.
package main_called_directly;

import java.io.ObjectStreamClass;
import java.io.Serializable;

public class Main implements Serializable {
    static int depth;

    Main() { System.out.println("constructed " + getClass().getSimpleName()); }

    void main() throws Exception {
        System.out.println("main at depth " + depth);
        if (depth++ > 0) return;
        main();
        Main sub = new Sub();
        sub.main();
        System.out.println(ObjectStreamClass.lookup(Main.class).getSerialVersionUID());
    }

    static class Sub extends Main {
        @Override void main() { System.out.println("override"); }
    }
}
