package overrides_of_backports.lib;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** Desugared before any override is known. */
public class Callers {
    public static Object lookUp(Map<String, String> map) { return map.getOrDefault("key", "fallback"); }
    public static Object first(List<String> list) { return list.getFirst(); }
    public static void sort(List<String> list) { list.sort(null); }
    public static int count(InputStream in) throws IOException { return in.readAllBytes().length; }
    public static Object put(Map<String, String> map) { return map.putIfAbsent("key", "new"); }
}
