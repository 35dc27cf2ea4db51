package shared;

import java.io.*;
import java.util.*;

/** It shares the library's package, so that their backport classes meet too. */
public class App {
    record Line(int length) { }

    public static void main(String[] args) throws Exception {
        Record point = Library.point();
        System.out.println(point + " " + point.getClass().isRecord() + " " + point.getClass().getRecordComponents()[1].getGenericType());
        System.out.println(Library.describe(new Line(2)) + " " + Library.match(new Library.Point(3, List.of())));
        System.out.println(Library.first(new ArrayList<>(List.of("a", "b")).reversed()) + " " + List.of("c").getFirst().repeat(2));
        try {
            Library.fail();
        } catch (MatchException e) {
            System.out.println(e.getMessage());
        }
        List<?> stored = (List<?>) new ObjectInputStream(new ByteArrayInputStream(Library.stored())).readObject();
        System.out.println(stored.subList(0, 2) + " " + ((MatchException) stored.get(2)).getMessage());
    }
}
