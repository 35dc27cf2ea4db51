// release: 16
// A record's serialVersionUID is 0 unless it declares one, and its stream holds just its components.
// A component that the stream lacks reaches the constructor as its default value.
package record_stream_form;

import java.io.*;

public class Main {
    record Point(long y, String label, int x) implements Serializable {
        Point { if (label == null) label = "unnamed"; }
        Runnable printer() { return () -> System.out.println(this); }
    }

    record Versioned(int x) implements Serializable {
        private static final long serialVersionUID = 42;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(ObjectStreamClass.lookup(Point.class).getSerialVersionUID() + " "
                + ObjectStreamClass.lookup(Versioned.class).getSerialVersionUID());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(new Point(2, "here", 1));
        }
        for (byte b : bytes.toByteArray()) System.out.printf("%02x", b);
        System.out.println();
        byte[] renamed = bytes.toString("ISO-8859-1").replace("label", "other").getBytes("ISO-8859-1");
        ((Point) new ObjectInputStream(new ByteArrayInputStream(renamed)).readObject()).printer().run();
    }
}
