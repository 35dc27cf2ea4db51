package shared;

import java.io.*;
import java.util.*;

/** Commit 77c03a5 lowered this, as javac 25 compiles it for release 21, to target8.jar. */
public class Library {
    public record Point(int x, List<String> names) implements Serializable { }

    public static Record point() { return new Point(1, List.of("a")); }

    public static String describe(Object any) { return any instanceof Record ? "a record" : "no record"; }

    public static String first(List<String> list) { return list.getFirst().repeat(2); }

    public static int match(Object any) { return any instanceof Point(int x, List<String> names) ? x : -1; }

    public static void fail() { throw new MatchException("none", null); }

    public static byte[] stored() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(List.of(point(), Map.of(1, 2), new MatchException("stored", null)));
        }
        return bytes.toByteArray();
    }
}
