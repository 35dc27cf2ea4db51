// release: 21
package newer_superclass_method_beats_default;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;

/** A method of a superclass wins over a default, even if the JDK's class gained it after the target. */
public class Main {
    interface HasFirst {
        default Object getFirst() {
            return "default";
        }

        default String name() {
            return "named";
        }
    }

    interface Whole {
        default byte[] readAllBytes() throws IOException {
            return new byte[0];
        }
    }

    @SuppressWarnings("serial")
    static class Stack extends ArrayList<Object> implements HasFirst {}

    @SuppressWarnings("serial")
    static class Heir extends Stack {}

    static class Plain implements HasFirst {}

    static class Bytes extends ByteArrayInputStream implements Whole {
        Bytes() {
            super(new byte[3]);
        }
    }

    public static void main(String[] args) throws IOException {
        for (Stack stack : new Stack[] {new Stack(), new Heir()}) {
            stack.add("element");
            System.out.println(((HasFirst) stack).getFirst() + " " + stack.getFirst() + " " + stack.name());
        }
        System.out.println(new Plain().getFirst() + " " + ((Whole) new Bytes()).readAllBytes().length);
    }
}
