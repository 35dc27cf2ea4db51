// release: 21
// A class's own version of a backported method is chosen from any jar, and can reach the default with super.
package overrides_of_backports;

import java.io.*;
import java.util.*;
import overrides_of_backports.lib.Callers;

public class Main {
    private static class Shouting extends HashMap<String, String> {
        @Override public String getOrDefault(Object key, String fallback) { return super.getOrDefault(key, fallback).toUpperCase(); }
    }

    static class Inheriting extends Shouting { }

    interface Headed extends List<String> {
        @Override default String getFirst() { return "head of " + List.super.getFirst(); }
    }

    static class Pair extends AbstractList<String> implements Headed {
        @Override public String get(int index) { return "element " + index; }
        @Override public int size() { return 2; }
    }

    static class Overloaded extends ArrayList<String> {
        public String getFirst(int unrelated) { return "wrong"; }
        public static void sort(String unrelated) { }
    }

    static class Failing extends ByteArrayInputStream {
        Failing() { super(new byte[3]); }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Callers.lookUp(new HashMap<>()) + " " + Callers.lookUp(new Shouting()) + " " + Callers.lookUp(new Inheriting()));
        System.out.println(Callers.first(new Pair()) + ", " + Callers.first(new LinkedList<>(List.of("linked"))));
        Overloaded overloaded = new Overloaded();
        overloaded.addAll(List.of("b", "a"));
        Callers.sort(overloaded);
        System.out.println(Callers.first(overloaded));
        Callers.sort(new ArrayList<>() {
            @Override public void sort(Comparator<? super String> order) { System.out.println("own sort by " + order); }
        });

        System.out.println(Callers.count(new Failing()));
        try {
            Callers.count(new InputStream() {
                @Override public int read() { return -1; }
                @Override public byte[] readAllBytes() throws IOException { throw new EOFException("unwrapped"); }
            });
        } catch (EOFException e) {
            System.out.println(e.getMessage());
        }
        try {
            Callers.first(null);
        } catch (NullPointerException e) {
            System.out.println("null receiver");
        }

        Object[] wrapper = new Object[1];
        Map<String, String> synchronizedMap = Collections.synchronizedMap(new AbstractMap<>() {
            @Override public Set<Entry<String, String>> entrySet() { return Set.of(); }
            @Override public String put(String key, String value) { return "locked " + Thread.holdsLock(wrapper[0]); }
        });
        wrapper[0] = synchronizedMap;
        System.out.println(Callers.put(synchronizedMap) + " " + Thread.holdsLock(synchronizedMap));

        // More classes than the dispatcher first has room for.
        List<Map<String, String>> maps = List.of(new TreeMap<>(), new Hashtable<>(), new WeakHashMap<>(), new IdentityHashMap<>(), new Shouting(),
                new LinkedHashMap<>(), Collections.emptyMap(), Map.of("key", "found"), new java.util.concurrent.ConcurrentHashMap<>(), new Inheriting());
        for (int round = 0; round < 2; round++) {
            StringBuilder line = new StringBuilder("maps");
            for (Map<String, String> map : maps) {
                line.append(' ').append(Callers.lookUp(map));
            }
            System.out.println(line);
        }
    }
}
