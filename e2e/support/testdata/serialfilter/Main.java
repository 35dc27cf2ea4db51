package serialfilter;

import java.io.*;
import java.io.ObjectInputFilter.Config;
import java.io.ObjectInputFilter.Status;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

public class Main {
    static class Node implements Serializable {
        static int reads;
        final Object next;

        Node(Object next) { this.next = next; }

        private void readObject(ObjectInputStream in) throws Exception {
            reads++;
            in.defaultReadObject();
        }
    }

    record Point(int x, Node node) implements Serializable {}

    record Info(Class<?> serialClass, long arrayLength, long depth, long references, long streamBytes) implements ObjectInputFilter.FilterInfo {}

    static final Object[] VALUES = {
        "text", 1, new int[9], new Node[2][2], new Node(new Node(new Node(null))), new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6)),
        new AtomicInteger(), new java.sql.Date(0), new Point(1, new Node(null)),
    };

    public static void main(String[] args) throws Exception {
        java.util.logging.LogManager.getLogManager().reset(); // Java 8 logs each rejection.
        for (String pattern : new String[] {
            "", ";", "*", "!*", "java.lang.*;!*", "java.util.*;!*", "java.**;!*", "!java.util.**", "!serialfilter.Main$Node", "serialfilter.Main$*;!*",
            "!serialfilter.Main$Point", "java.base/*;!*", "!java.base/java.util.*", "!java.sql/*", "!other/*", "maxdepth=2", "maxarray=5", "maxrefs=2", "maxbytes=60",
            "maxdepth=1;maxdepth=9", " java.lang.Integer;!*", "!java.lang.Int*", "!**", "maxdepth=-1", "maxdepth=x", "maxdepth=", "size=1", "!", "/a", "a/", ".*", "!.**", null,
        }) {
            System.out.println("== " + pattern);
            show(() -> exercise(Config.createFilter(pattern)));
        }
        ObjectInputFilter nodes = ObjectInputFilter.allowFilter(type -> type == Node.class, Status.UNDECIDED);
        ObjectInputFilter numbers = ObjectInputFilter.rejectFilter(Number.class::isAssignableFrom, Status.UNDECIDED);
        for (ObjectInputFilter filter : List.of(nodes, numbers, ObjectInputFilter.merge(nodes, numbers), ObjectInputFilter.merge(nodes, null),
                ObjectInputFilter.rejectUndecidedClass(nodes), info -> null, info -> { throw new IllegalStateException(); })) {
            show(() -> exercise(filter));
        }
        show(() -> ObjectInputFilter.rejectUndecidedClass(ObjectInputFilter.merge(Config.createFilter("a"), Config.createFilter("!b"))));
        show(() -> read(VALUES[4], info -> {
            System.out.println(info.serialClass() + " " + info.arrayLength() + " " + info.depth());
            return Status.ALLOWED;
        }));

        ObjectInputStream in = stream(1);
        show(in::getObjectInputFilter);
        in.setObjectInputFilter(nodes);
        show(() -> in.getObjectInputFilter() == nodes);
        show(() -> { in.setObjectInputFilter(numbers); return "set twice"; });

        show(Config::getSerialFilter);
        Config.setSerialFilter(numbers);
        show(() -> Config.getSerialFilter() == numbers && stream(1).getObjectInputFilter() == numbers);
        show(() -> stream(1).readObject());
        show(() -> read(1, nodes));
        show(() -> { Config.setSerialFilter(nodes); return "set twice"; });
    }

    static String exercise(ObjectInputFilter filter) {
        if (filter == null) {
            return "no filter";
        }
        for (Object value : VALUES) {
            Node.reads = 0;
            show(() -> read(value, filter));
            System.out.println(Node.reads);
        }
        for (Class<?> type : new Class<?>[] {null, int.class, int[].class, Node.class, Node[][].class, Integer.class, Map.Entry.class, AtomicInteger.class}) {
            show(() -> filter.checkInput(new Info(type, 6, 1, 1, 1)) + " " + filter.checkInput(new Info(type, -1, -1, 1, 1)));
        }
        return "done";
    }

    static Object read(Object value, ObjectInputFilter filter) throws Exception {
        ObjectInputStream in = stream(value);
        in.setObjectInputFilter(filter);
        return in.readObject().getClass();
    }

    static ObjectInputStream stream(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e.getClass() == IllegalArgumentException.class || e instanceof InvalidClassException ? e : e.getClass());
        }
    }
}
