// release: 8
// min-target: 8
// A field named serialVersionUID that holds data can be neither renamed nor joined by a second one.
// The class keeps its default number only if no member of it changes.
package serial_version_field_is_data;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.Arrays;

public class Main {
    interface Get { Object get(); }
    interface Stored extends Get, Serializable { }

    static class Base {
        String name() { return "base"; }
    }

    static class Row extends Base implements Serializable {
        public long serialVersionUID = 3;

        private static String list(long... values) { return Arrays.toString(values); }
        @Override String name() { return "row"; }

        Get[] all(long a, double b) {
            return new Get[] {() -> ++serialVersionUID, () -> a + " " + b, () -> name(), Row::list, (Stored) () -> "stored"};
        }
    }

    public static void main(String[] args) {
        for (Get get : new Row().all(1, 2.5)) System.out.println(get.get());
        ObjectStreamClass form = ObjectStreamClass.lookup(Row.class);
        System.out.println(form.getSerialVersionUID() + " " + Arrays.toString(form.getFields()));
    }
}
