// release: 17
// Backports work in an interface's initialiser and bodies, in a record, in a super constructor call and
// in a serializable class, whose objects come back from a stream.
package backports_in_every_place;

import java.io.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

public class Main {
    interface Sized {
        int WIDTH = Math.floorMod(-1, 8);
        List<String> UNITS = List.of("cm");

        default String ruler() { return line() + Integer.sum(WIDTH, 1); }
        private String line() { return "-".repeat(WIDTH); }
        static int hash() { return Long.hashCode(7); }
    }

    record Name(String text) implements Sized {
        Name { text = Objects.requireNonNull(text, "text").strip(); }
    }

    static class OutOfRange extends IndexOutOfBoundsException {
        OutOfRange(int index) { super(index > 0 ? index : -index); }
    }

    static class Failure extends IOException {
        Failure(Throwable cause) { super("failed", cause); }
    }

    static class Stored implements Serializable {
        final List<String> list = List.of("a", "b");
        final Map<String, Integer> map = Map.of("k", Integer.max(1, 2));
        final SortedSet<String> sorted = new TreeSet<>(Comparator.nullsFirst(Comparator.<String>naturalOrder().reversed()));
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new Name(" x ") + " " + new Name("").ruler() + " " + Sized.UNITS + Sized.hash());
        System.out.println(new OutOfRange(-3).getMessage() + "; " + new Failure(new Error("cause")).getCause() + "; " + new IOException(new Error("e")).getMessage());
        Set<String> keys = ConcurrentHashMap.newKeySet();
        keys.add("key");
        System.out.println(keys + " " + java.math.BigInteger.TWO);

        Stored stored = new Stored();
        Collections.addAll(stored.sorted, "a", null, "b");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjectOutputStream out = new ObjectOutputStream(bytes);
        out.writeObject(stored);
        out.close();
        Stored back = (Stored) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        back.sorted.add("c");
        System.out.println(back.list + " " + back.map + " " + back.sorted);
    }
}
