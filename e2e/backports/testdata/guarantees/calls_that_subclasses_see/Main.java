// Where a class of the JDK has its own code for a newer method, a subclass sees no call of the older ones.
// Where it uses the interface's default, the subclass sees them.
package calls_that_subclasses_see;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

public class Main {
    static final Set<String> CALLS = new TreeSet<>();

    @SuppressWarnings("serial")
    static class Tree extends TreeMap<Object, Object> {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class Hash extends HashMap<Object, Object> {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class Concurrent extends ConcurrentHashMap<Object, Object> {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class SkipList extends ConcurrentSkipListMap<Object, Object> {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class Table extends Hashtable<Object, Object> {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class Settings extends Properties {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class Identities extends IdentityHashMap<Object, Object> {
        @Override public Object get(Object key) { CALLS.add("get"); return super.get(key); }
        @Override public Object put(Object key, Object value) { CALLS.add("put"); return super.put(key, value); }
        @Override public Object remove(Object key) { CALLS.add("remove"); return super.remove(key); }
        @Override public boolean containsKey(Object key) { CALLS.add("containsKey"); return super.containsKey(key); }
        @Override public Set<Map.Entry<Object, Object>> entrySet() { CALLS.add("entrySet"); return super.entrySet(); }
    }

    @SuppressWarnings("serial")
    static class Resizable extends ArrayList<Integer> {
        @Override public Integer get(int index) { CALLS.add("get"); return super.get(index); }
        @Override public Integer set(int index, Integer element) { CALLS.add("set"); return super.set(index, element); }
        @Override public Integer remove(int index) { CALLS.add("remove"); return super.remove(index); }
        @Override public Iterator<Integer> iterator() { CALLS.add("iterator"); return super.iterator(); }
        @Override public Object[] toArray() { CALLS.add("toArray"); return super.toArray(); }
    }

    @SuppressWarnings("serial")
    static class Legacy extends Vector<Integer> {
        @Override public Integer get(int index) { CALLS.add("get"); return super.get(index); }
        @Override public Integer set(int index, Integer element) { CALLS.add("set"); return super.set(index, element); }
        @Override public Integer remove(int index) { CALLS.add("remove"); return super.remove(index); }
        @Override public Iterator<Integer> iterator() { CALLS.add("iterator"); return super.iterator(); }
        @Override public Object[] toArray() { CALLS.add("toArray"); return super.toArray(); }
    }

    @SuppressWarnings("serial")
    static class Copied extends CopyOnWriteArrayList<Integer> {
        @Override public Integer get(int index) { CALLS.add("get"); return super.get(index); }
        @Override public Integer set(int index, Integer element) { CALLS.add("set"); return super.set(index, element); }
        @Override public Integer remove(int index) { CALLS.add("remove"); return super.remove(index); }
        @Override public Iterator<Integer> iterator() { CALLS.add("iterator"); return super.iterator(); }
        @Override public Object[] toArray() { CALLS.add("toArray"); return super.toArray(); }
    }

    static void note(String name, Runnable call) {
        CALLS.clear();
        call.run();
        System.out.print(CALLS.isEmpty() ? "" : " " + name + CALLS);
    }

    static void tryMap(Map<Object, Object> map) {
        System.out.print(map.getClass().getSimpleName() + ":");
        note("computeIfAbsent", () -> map.computeIfAbsent("a", key -> "1"));
        note("computeIfPresent", () -> map.computeIfPresent("a", (key, value) -> "2"));
        note("compute", () -> map.compute("a", (key, value) -> null));
        note("merge", () -> map.merge("a", "3", (old, value) -> value));
        note("getOrDefault", () -> map.getOrDefault("b", "4"));
        note("putIfAbsent", () -> map.putIfAbsent("b", "5"));
        note("replace", () -> map.replace("b", "6"));
        note("replace if", () -> map.replace("b", "6", "7"));
        note("remove if", () -> map.remove("b", "7"));
        note("forEach", () -> map.forEach((key, value) -> { }));
        note("replaceAll", () -> map.replaceAll((key, value) -> value + "!"));
        System.out.println(" " + map);
    }

    static void tryList(List<Integer> list) {
        System.out.print(list.getClass().getSimpleName() + ":");
        list.addAll(List.of(5, 4, 3, 2, 1));
        note("getFirst", list::getFirst);
        note("getLast", list::getLast);
        note("removeFirst", list::removeFirst);
        note("removeLast", list::removeLast);
        note("forEach", () -> list.forEach(n -> { }));
        note("sort", () -> list.sort(null));
        note("replaceAll", () -> list.replaceAll(n -> n * 2));
        note("removeIf", () -> list.removeIf(n -> n == 6));
        System.out.println(" " + list);
    }

    public static void main(String[] args) {
        List.<Map<Object, Object>>of(new Tree(), new Hash(), new Concurrent(), new SkipList(), new Table(), new Settings(), new Identities()).forEach(Main::tryMap);
        List.<List<Integer>>of(new Resizable(), new Legacy(), new Copied()).forEach(Main::tryList);

        LinkedHashMap<String, Integer> doubling = new LinkedHashMap<String, Integer>() {
            @Override public Integer put(String key, Integer value) { return super.put(key, 2 * value); }
        };
        doubling.putLast("a", 1);
        doubling.putFirst("b", 2);
        doubling.putLast("b", 3);
        System.out.println(doubling);

        FutureTask<String> task = new FutureTask<String>(() -> "done") {
            @Override public String get() { return resultNow(); }
        };
        task.run();
        System.out.println(task.resultNow());
        CompletableFuture<String> readOnly = new CompletableFuture<String>() {
            @Override public boolean complete(String value) { throw new UnsupportedOperationException(); }
        };
        System.out.println(readOnly.completeAsync(() -> "supplied", Runnable::run).copy().getNow("pending"));
        Thread numbered = new Thread() {
            @SuppressWarnings("deprecation") @Override public long getId() { return -threadId(); }
        };
        System.out.println(numbered.threadId() > 0);
    }
}
