// release: 16
// A record's writeReplace and readResolve are honoured. readResolve runs once, on what the canonical constructor
// built, and what it throws is not wrapped. A record may be serializable only through an interface.
package record_replace_and_resolve;

import java.io.*;

public class Main {
    interface Message extends Serializable { }

    record Resolved(String text) implements Message {
        Resolved { text += "*"; }

        private Object readResolve() {
            System.out.println("resolving " + text);
            if (text.startsWith("bad")) throw new IllegalStateException(text);
            return new StringBuilder(text);
        }
    }

    record Replaced(String text) implements Serializable {
        Object writeReplace() { return new Plain(text); }
    }

    record Plain(String text) implements Message {
        Plain { text += "+"; }
    }

    record Local(int number) { }

    static void copy(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
            out.flush();
            System.out.println(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
        } catch (NotSerializableException | IllegalStateException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        copy(new Resolved("good"));
        copy(new Resolved("bad"));
        copy(new Replaced("replaced"));
        copy(new Local(1));
    }
}
