// down to 7
package language_classes;

import java.util.List;

public class Main {
    record Point(int x) {
    }

    static List<? extends Record> records = List.of(new Point(1));

    public static void main(String[] args) throws Exception {
        System.out.println(records.get(0) + " " + (records.get(0) instanceof Record));
        System.out.println(Main.class.getDeclaredField("records").getGenericType().toString().endsWith(".Record>"));
        try {
            throw new MatchException("none", new Error("cause"));
        } catch (MatchException e) {
            System.out.println(e.getMessage() + " " + e.getCause());
        }
    }
}
