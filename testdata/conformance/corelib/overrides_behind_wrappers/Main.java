// release: 21
// min-target: 7
// libraries: streamsupport streamsupport-cfuture threetenbp
// The wrappers of Collections, and Collections.sort, pass a newer method on to the collection's own.
package overrides_behind_wrappers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class Main {
    interface Step {
        Object run() throws Exception;
    }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    @SuppressWarnings("serial")
    static class OwnMap extends TreeMap<String, String> {
        @Override public String getOrDefault(Object key, String fallback) { return "own"; }
        @Override public String putIfAbsent(String key, String value) { return "own"; }
        @Override public String replace(String key, String value) { return "own"; }
        @Override public String merge(String key, String value, BiFunction<? super String, ? super String, ? extends String> f) { return f.apply("own", value); }
        @Override public String computeIfAbsent(String key, Function<? super String, ? extends String> f) { return f.apply("own"); }
        @Override public void forEach(BiConsumer<? super String, ? super String> action) { action.accept("own", "pair"); }
    }

    @SuppressWarnings("serial")
    static class OwnList extends ArrayList<String> {
        OwnList() { super(List.of("b", "a")); }
        @Override public void sort(Comparator<? super String> order) { add("sorted"); }
        @Override public void forEach(Consumer<? super String> action) { action.accept("own"); }
        @Override public boolean removeIf(Predicate<? super String> filter) { return add("filtered"); }
        @Override public void replaceAll(UnaryOperator<String> operator) { add(operator.apply("own")); }
        @Override public Stream<String> stream() { return Stream.of("own"); }
        @Override public <T> T[] toArray(IntFunction<T[]> generator) { return generator.apply(7); }
        @Override public String getLast() { return "own"; }
        @Override public void addFirst(String element) { add("own " + element); }
        @Override public List<String> reversed() { return List.of("own"); }
    }

    static void tryMap(String kind, Map<String, String> map) {
        List<String> seen = new ArrayList<>();
        map.forEach((key, value) -> seen.add(key + value));
        System.out.println(kind + " " + seen + " " + map.getOrDefault("k", "default"));
        show(" putIfAbsent", () -> map.putIfAbsent("k", "v"));
        show(" replace", () -> map.replace("k", "v"));
        show(" merge", () -> map.merge("k", "v", String::concat));
        show(" computeIfAbsent", () -> map.computeIfAbsent("k", key -> key + "!"));
    }

    static void tryList(String kind, List<String> list) {
        List<String> seen = new ArrayList<>();
        list.forEach(seen::add);
        System.out.println(kind + " " + seen + " " + list.stream().toList() + " " + list.toArray(String[]::new).length + " " + list.getLast() + " " + list.reversed());
        show(" changes", () -> {
            list.sort(null);
            Collections.sort(list);
            Collections.sort(list, Comparator.reverseOrder());
            list.removeIf(element -> false);
            list.replaceAll(String::toUpperCase);
            list.addFirst("first");
            return list;
        });
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        tryMap("unmodifiable", Collections.unmodifiableMap(new OwnMap()));
        tryMap("unmodifiable navigable", Collections.unmodifiableNavigableMap(new OwnMap()));
        tryMap("synchronized", Collections.synchronizedSortedMap(new OwnMap()));
        tryMap("checked", Collections.checkedMap(new OwnMap(), String.class, String.class));
        tryMap("nested", Collections.unmodifiableMap(Collections.synchronizedMap(new OwnMap())));
        tryList("plain", new OwnList());
        tryList("unmodifiable", Collections.unmodifiableList(new OwnList()));
        tryList("synchronized", Collections.synchronizedList(new OwnList()));
        tryList("checked", Collections.checkedList(new OwnList(), String.class));

        Map raw = Collections.checkedMap(new HashMap<>(Map.of("k", "v")), String.class, String.class);
        show("wrong value", () -> raw.putIfAbsent("k", 1));
        show("wrong key", () -> raw.replace(1, "v"));
        show("wrong result", () -> raw.compute("k", (key, value) -> 1));
        show("wrong results", () -> { raw.replaceAll((key, value) -> 1); return raw; });
        List rawList = Collections.checkedList(new ArrayList<>(List.of("a")), String.class);
        show("wrong element", () -> { rawList.replaceAll(element -> 1); return rawList; });
        show("entries stay read-only", () -> {
            Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2))).entrySet().forEach(entry -> entry.setValue(3));
            return "changed";
        });

        Set<String> fromMap = Collections.newSetFromMap(new HashMap<String, Boolean>() {
            @Override public Set<String> keySet() {
                return new HashSet<String>() {
                    @Override public boolean removeIf(Predicate<? super String> filter) { return true; }
                };
            }
        });
        show("set from map", () -> fromMap.removeIf(element -> false));
        Queue<String> stack = Collections.asLifoQueue(new ArrayDeque<String>() {
            @Override public void forEach(Consumer<? super String> action) { action.accept("own queue"); }
        });
        stack.forEach(System.out::println);
        Collections.unmodifiableCollection(new ArrayDeque<String>() {
            @Override public Iterator<String> iterator() {
                return new Iterator<String>() {
                    @Override public boolean hasNext() { return false; }
                    @Override public String next() { throw new NoSuchElementException(); }
                    @Override public void forEachRemaining(Consumer<? super String> action) { action.accept("own iterator"); }
                };
            }
        }).iterator().forEachRemaining(System.out::println);

        System.out.println(Stream.of("k").collect(Collectors.toMap(key -> key, key -> "v", (old, value) -> { System.out.print(old); return old; }, OwnMap::new)));
        Supplier<ConcurrentMap<Integer, Long>> tens = () -> new ConcurrentSkipListMap<Integer, Long>() {
            @Override public Long computeIfAbsent(Integer key, Function<? super Integer, ? extends Long> f) { throw new IllegalStateException(); }
            @Override public Long merge(Integer key, Long value, BiFunction<? super Long, ? super Long, ? extends Long> f) { return super.merge(key * 10, value, f); }
        };
        show("groupingBy", () -> Stream.of(1).collect(Collectors.groupingBy(n -> n, tens, Collectors.counting())));
        show("groupingByConcurrent", () -> Stream.of(1).collect(Collectors.groupingByConcurrent(n -> n, tens, Collectors.counting())));
        show("toConcurrentMap", () -> Stream.of(1, 1).collect(Collectors.toConcurrentMap(n -> n, n -> 1L, Long::sum, tens)));
        System.out.println(Stream.of(1, 2, 3).collect(Collectors.groupingBy(n -> n % 2, TreeMap::new, Collectors.mapping(String::valueOf, Collectors.joining("+"))))
                + " " + Stream.of(1, 2, 3).collect(Collectors.groupingByConcurrent(n -> n % 2, ConcurrentSkipListMap::new, Collectors.toList())));
        show("two nulls", () -> Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER).thenComparingInt(String::length).thenComparing(String::trim).compare(null, null));

        List<Integer> copied = new CopyOnWriteArrayList<>(List.of(3, 1, 2));
        Collections.sort(copied);
        Collections.synchronizedList(copied).replaceAll(n -> -n);
        System.out.println(copied);
        show("sort of an empty unmodifiable list", () -> { Collections.sort(List.<String>of()); return "sorted"; });
    }
}
