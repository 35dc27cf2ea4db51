// release: 16
// Serialization ignores a record's writeObject, readObject and serialPersistentFields.
package record_ignores_serialization_hooks;

import java.io.*;

public class Main {
    record Hooked(int number, String text) implements Serializable {
        private void writeObject(ObjectOutputStream out) throws IOException { throw new IOException("writeObject ran"); }
        private void readObject(ObjectInputStream in) throws IOException { throw new IOException("readObject ran"); }

        String direct() {
            try {
                writeObject(null);
                return "returned";
            } catch (IOException e) {
                return e.getMessage();
            }
        }
    }

    record Listed(int number, String text) implements Serializable {
        private static final ObjectStreamField[] serialPersistentFields = { };
    }

    static Object copy(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new Hooked(0, "").direct());
        System.out.println(copy(new Hooked(1, "hooked")));
        System.out.println(copy(new Listed(2, "listed")));
    }
}
