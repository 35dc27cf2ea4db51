// release: 8
// The most specific default wins when the interfaces and superclasses involved lie in a separately desugared jar.
// What a library class merely inherits does not count as its own method, and a re-abstracted method has no body.
package diamonds_across_jars;

import diamonds_across_jars.lib.Library;
import diamonds_across_jars.lib.Library.*;

public class Main {
    interface Local extends Top { default String name() { return "local"; } }
    interface Restored extends Erased { default String name() { return "restored"; } }

    static class LocalOverInherited extends InheritsTop implements Local { }
    static class LeftOverInherited extends InheritsTop implements Right, Left { }
    static class TopUnderInherited extends InheritsLeft implements Top { }
    static class LocalUnderDeclared extends Declares implements Local { }
    static class LocalUnderSuperCall extends CallsSuper implements Local { }
    static class RestoredOverErased extends InheritsErased implements Restored { }

    static class SuperOfInherited extends InheritsLeft {
        @Override public String name() { return "super is " + super.name(); }
    }

    static class SuperOfRight implements Right {
        public String name() { return "Right.super is " + Right.super.name(); }
    }

    public static void main(String[] args) {
        Erased lambda = () -> "lambda";
        for (Top top : new Top[] {new LocalOverInherited(), new LeftOverInherited(), new TopUnderInherited(), new LocalUnderDeclared(),
                new LocalUnderSuperCall(), new RestoredOverErased(), new SuperOfInherited(), new SuperOfRight(), lambda}) {
            System.out.println(top.name() + " | " + Library.nameOf(top));
        }
    }
}
