// release: 8
// Serializable lambdas keep their sharing within a stream, may capture each other, keep their marker interfaces,
// and can be written again after being read. References to overloads of one name stay distinct.
package serializable_object_graphs;

import java.io.*;

public class Main {
    interface Get extends Serializable { String get(); }
    interface OfInt extends Serializable { String apply(int value); }
    interface OfLong extends Serializable { String apply(long value); }
    interface Marker { }

    static String kind(int value) { return "int " + value; }
    static String kind(long value) { return "long " + value; }

    static Get counter(int[] count) { return () -> "count " + ++count[0]; }
    static Get wrap(Get inner, String nothing) { return () -> "(" + inner.get() + " " + nothing + ")"; }

    @SuppressWarnings("unchecked")
    static <T> T copy(T value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        int[] count = {0};
        Get first = counter(count);
        Get[] copies = copy(copy(new Get[] {first, first, counter(count), wrap(wrap(first, null), null)}));
        System.out.println((copies[0] == copies[1]) + " " + (copies[0] == copies[2]));
        for (Get get : copies) System.out.println(get.get());
        System.out.println("original " + first.get());

        OfInt narrow = Main::kind;
        OfLong wide = Main::kind;
        System.out.println(copy(narrow).apply(1) + " " + copy(wide).apply(2));
        Get marked = (Get & Marker) () -> "marked";
        System.out.println(copy(marked).get() + " " + (copy(marked) instanceof Marker) + " " + (copy(first) instanceof Marker));
    }
}
