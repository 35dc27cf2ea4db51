import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** Describes collections and comparators by all that a program can see of them. */
@SuppressWarnings("unchecked")
final class CollectionProbes {
    private static final List<Object> NONE = Collections.emptyList();

    static void register() {
        Samples.describer("Collection", c -> c instanceof Set && !(c instanceof SortedSet || c instanceof LinkedHashSet) ? sorted((Set<?>) c) : c.toString());
        Samples.describer("Map", m -> m instanceof SortedMap || m instanceof LinkedHashMap ? m.toString() : sorted(((Map<?, ?>) m).entrySet()));
        Samples.describer("Enumeration", e -> Collections.list((Enumeration<?>) e).toString());
        Samples.describer("Comparator", c -> comparisons((Comparator<Object>) c, "a", "b", "B", "cc", null));

        Samples.result("List\\.(of|copyOf)\\(.*", list -> immutableList((List<Object>) list));
        Samples.result("Set\\.(of|copyOf)\\(.*", set -> immutableSet((Set<Object>) set));
        Samples.result("Map\\.(of|ofEntries|copyOf)\\(.*", map -> immutableMap((Map<Object, Object>) map));
        Samples.result("(Map\\.entry|Entry\\.copyOf|(Sorted|LinkedHash)Map\\.\\w+Entry)\\(.*", entry -> entry == null ? "none" : entry((Map.Entry<Object, Object>) entry));
        Samples.result("List\\.reversed\\(\\)", list -> reversedList((List<Object>) list));
        Samples.result("Deque\\.reversed\\(\\)", deque -> deque((Deque<Object>) deque));
        Samples.result("LinkedList\\.reversed\\(\\)", list -> all(() -> copy(list)) + reversedList((List<Object>) list) + deque((Deque<Object>) list));
        Samples.result("(LinkedHashSet\\.reversed|\\w+\\.sequenced\\w+)\\(\\)", view -> view((Collection<Object>) view));
        Samples.result("SortedSet\\.reversed\\(\\)", value -> {
            SortedSet<Object> set = (SortedSet<Object>) value;
            return unworded(() -> set.first(), () -> set.last(), () -> set.comparator(), () -> set.headSet("b"), () -> set.tailSet("b"), () -> set.tailSet("cc").first(),
                    () -> set.subSet("dd", "a"), () -> set.headSet("b").size(), () -> set.tailSet("b").add("eee"), () -> set.headSet("b").contains("b")) + view(set);
        });
        Samples.result("LinkedHashMap\\.reversed\\(\\)", map -> mapView((Map<Object, Object>) map));
        Samples.result("SortedMap\\.reversed\\(\\)", value -> {
            SortedMap<Object, Object> map = (SortedMap<Object, Object>) value;
            return unworded(() -> map.firstKey(), () -> map.lastKey(), () -> map.comparator(), () -> map.headMap("b"), () -> map.tailMap("b"), () -> map.subMap("dd", "a"),
                    () -> map.tailMap("b").put("eee", "a"), () -> map.headMap("b").get("b")) + mapView(map);
        });
        Samples.result("(Enumeration\\.asIterator|Collections\\.empty(List)?Iterator)\\(\\)", cursor -> iterator((Iterator<Object>) cursor));
        Samples.result("(ConcurrentHashMap\\.newKeySet|Collections\\.newSetFromMap)\\(.*", value -> {
            Set<Object> set = (Set<Object>) value;
            return all(() -> set.add("b"), () -> set.add("a"), () -> set.add("a"), () -> sorted((Set<?>) copy(set)), () -> set.contains("a"),
                    () -> set.hashCode(), () -> set.remove("a"), () -> set.remove("a"), () -> set.equals(Collections.singleton("b")), () -> set.add(null), () -> set.size());
        });
        Samples.result("Collections\\.(empty|unmodifiable)(Sorted|Navigable)Set\\(.*", set -> sortedSet((SortedSet<Object>) set));
        Samples.result("Collections\\.(empty|unmodifiable)(Sorted|Navigable)Map\\(.*", map -> sortedMap((SortedMap<Object, Object>) map));
        Samples.result("PriorityQueue\\.new\\(.*", queue -> all(() -> queue, () -> ((PriorityQueue<?>) queue).comparator()));
        Samples.result("Comparator\\.(naturalOrder|reverseOrder|reversed|nulls\\w+|thenComparing)\\(.*", value -> {
            Comparator<Object> order = (Comparator<Object>) value;
            return all(() -> order, () -> copy(order), () -> order.reversed(), () -> order.thenComparing(new CollectionSamples.NullBlind()),
                    () -> order.reversed().thenComparing(new CollectionSamples.NullBlind()));
        });
        Samples.result("Entry\\.comparingBy.*", order -> {
            Object[] entries = {pair("a", "cc"), pair("B", "b"), pair("cc", null), null};
            return all(() -> comparisons((Comparator<Object>) order, entries), () -> comparisons((Comparator<Object>) copy(order), entries));
        });
    }

    interface Action {
        void run() throws Exception;
    }

    static Samples.Probe act(Action action) {
        return () -> {
            action.run();
            return "done";
        };
    }

    static String all(Samples.Probe... probes) {
        StringBuilder text = new StringBuilder("(");
        for (Samples.Probe probe : probes) {
            text.append(Samples.attempt(probe)).append(' ');
        }
        return text.append(')').toString();
    }

    /** Marks probes that no program for Java 5 can make, since java.util.function has no replacement there. */
    private static Samples.Probe withFunctions(Samples.Probe... probes) {
        return () -> "<functions" + all(probes) + ">";
    }

    /** For what the running JDK's own classes throw, whose messages vary. */
    static String unworded(Samples.Probe... probes) {
        return all(probes).replaceAll("(!\\w+)\\([^)]*\\)", "$1");
    }

    static String sorted(Collection<?> elements) {
        List<String> texts = new ArrayList<>();
        for (Object element : elements) {
            texts.add(String.valueOf(element));
        }
        Collections.sort(texts);
        return texts.toString();
    }

    private static Map.Entry<Object, Object> pair(Object key, Object value) {
        return new AbstractMap.SimpleEntry<>(key, value);
    }

    private static Object copy(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (java.io.NotSerializableException e) {
            throw new IOException("not serializable");
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    /** Calls a method of Java 21, which this program is not compiled against. */
    private static Object call(List<?> list, String name) throws Exception {
        try {
            return (list.getClass().getName().startsWith("java.") ? List.class : list.getClass()).getMethod(name).invoke(list);
        } catch (InvocationTargetException e) {
            throw (Exception) e.getCause();
        }
    }

    private static String comparisons(Comparator<Object> order, Object... values) {
        StringBuilder text = new StringBuilder();
        for (Object a : values) {
            for (Object b : values) {
                text.append(Samples.attempt(() -> "" + order.compare(a, b)).replace("NullPointerException", "")).append(',');
            }
        }
        return text.toString();
    }

    private static String iterator(Iterator<Object> cursor) {
        List<Object> seen = new ArrayList<>();
        String early = all(act(() -> cursor.remove()));
        while (cursor.hasNext()) {
            seen.add(cursor.next());
        }
        return early + sorted(seen) + unworded(() -> cursor.next()) + all(act(() -> cursor.remove()));
    }

    private static String readOnly(Collection<Object> c) {
        return all(() -> c.size(), () -> c.isEmpty(), () -> c.contains("a"), () -> c.contains(null), () -> c.containsAll(Arrays.asList("a", "b")),
                () -> c.toString().length(), () -> c.toArray().getClass().getName(), () -> sorted(Arrays.asList(c.toArray(new Object[3]))), () -> iterator(c.iterator()),
                () -> c.add("a"), () -> c.addAll(NONE), () -> c.remove("z"), () -> c.removeAll(NONE), () -> c.retainAll(c), withFunctions(() -> c.removeIf(e -> false)), act(() -> c.clear()));
    }

    private static String readOnlyList(List<Object> list) {
        return readOnly(list) + all(() -> list.toString(), () -> list.hashCode(), () -> list.equals(new LinkedList<>(list)), () -> list.equals(Arrays.asList("a", null)),
                () -> list.equals(new HashSet<>(list)), () -> list instanceof RandomAccess, () -> list.get(0), () -> list.get(-1), () -> list.get(list.size()),
                () -> list.indexOf("a"), () -> list.lastIndexOf("a"), () -> list.indexOf(null), () -> list.lastIndexOf(null),
                () -> list.listIterator(list.size()).previous(), () -> list.listIterator().previous(), () -> list.listIterator(1).previousIndex(), () -> list.listIterator(-1),
                act(() -> list.listIterator().set("a")), act(() -> list.listIterator().add("a")), () -> list.subList(-1, 0), () -> list.subList(0, 20), () -> list.subList(1, 0),
                () -> list.set(9, "a"), act(() -> list.add(9, "a")), () -> list.addAll(0, NONE), () -> list.remove(9), act(() -> list.sort(null)),
                withFunctions(act(() -> list.replaceAll(e -> e))), () -> call(list, "removeFirst"), () -> call(list, "removeLast"));
    }

    static String immutableList(List<Object> list) {
        return readOnlyList(list) + all(() -> readOnlyList(list.subList(list.size() / 2, list.size())), () -> copy(list), () -> ((List<Object>) copy(list)).add("a"), () -> {
            List<Object> reversed = (List<Object>) call(list, "reversed");
            return all(() -> reversed, () -> reversed.subList(reversed.size() / 2, reversed.size()), () -> reversed.indexOf("a"), () -> reversed.remove("z"), () -> call(reversed, "reversed"));
        });
    }

    static String immutableSet(Set<Object> set) {
        return readOnly(set) + all(() -> set.hashCode(), () -> set.equals(new HashSet<>(set)), () -> set.equals(Collections.singleton(null)), () -> set.containsAll(new ArrayList<>(set)),
                () -> set.equals(new ArrayList<>(set)), () -> copy(set).equals(set), () -> ((Set<Object>) copy(set)).add("a"));
    }

    private static String refusals(Map<Object, Object> map) {
        return all(() -> map.put("a", "a"), act(() -> map.putAll(Collections.emptyMap())), () -> map.remove("z"), () -> map.remove("z", "z"), () -> map.putIfAbsent("a", "a"),
                () -> map.replace("z", "z"), () -> map.replace("z", "y", "x"), act(() -> map.clear()));
    }

    static String immutableMap(Map<Object, Object> map) {
        return refusals(map) + all(() -> map, () -> map.toString().length(), () -> map.hashCode(), () -> map.equals(new HashMap<>(map)), () -> new HashMap<>(map).equals(map),
                () -> map.get("a"), () -> map.get(null), () -> map.getOrDefault("b", "none"), () -> map.containsKey("a"), () -> map.containsKey(null),
                () -> map.containsValue("a"), () -> map.containsValue(null), () -> copy(map).equals(map), () -> ((Map<Object, Object>) copy(map)).put("a", "a"),
                withFunctions(act(() -> map.replaceAll((k, v) -> v)), () -> map.computeIfAbsent("z", k -> null), () -> map.computeIfPresent("z", (k, v) -> v),
                        () -> map.compute("z", (k, v) -> v), () -> map.merge("a", "a", (a, b) -> a)), () -> map.entrySet().iterator().next().setValue("a"),
                () -> readOnly(map.keySet()), () -> readOnly(map.values()), () -> readOnly((Set<Object>) (Set<?>) map.entrySet()));
    }

    private static String entry(Map.Entry<Object, Object> entry) {
        return all(() -> entry.toString(), () -> entry.hashCode(), () -> entry.equals(pair(entry.getKey(), entry.getValue())), () -> entry.equals(pair("a", null)),
                () -> entry.equals(null), () -> entry.setValue("a"), () -> entry instanceof Serializable);
    }

    private static String reversedList(List<Object> list) {
        ListIterator<Object> cursor = list.listIterator();
        return all(() -> list, () -> list instanceof RandomAccess, () -> list.hashCode(), () -> list.indexOf("a"), () -> list.lastIndexOf("a"), () -> list.get(1), () -> list.get(-1),
                () -> list.listIterator(9), act(() -> list.add(9, "x")), () -> list.subList(2, 1), () -> call(list, "reversed"))
                + unworded(() -> cursor.next(), () -> cursor.nextIndex(), act(() -> cursor.set("s")), act(() -> cursor.add("t")), () -> cursor.previousIndex(),
                        () -> cursor.previous(), act(() -> cursor.remove()), () -> list.add("u"), act(() -> list.add(1, "v")), () -> list.addAll(1, Arrays.asList("w", "x")),
                        () -> list.addAll(Arrays.asList("y", "z")), () -> list.addAll(NONE), () -> list.set(0, "a"), () -> list.remove("a"), () -> list.remove(1), () -> list.toString(),
                        () -> list.subList(1, 3).toString(), act(() -> list.subList(1, 3).clear()), () -> list.removeAll(Arrays.asList("b")), () -> list.toString());
    }

    private static String view(Collection<Object> view) {
        Iterator<Object> cursor = view.iterator();
        return unworded(() -> view.toString(), () -> view.size(), () -> view.toArray(), () -> view.contains("a"), () -> view.equals(new HashSet<>(view)),
                () -> "" + cursor.next(), act(() -> cursor.remove()), () -> "" + cursor.next(), () -> view.remove("b"), () -> view.add("z"), () -> view.toString());
    }

    private static String mapView(Map<Object, Object> map) {
        return unworded(() -> map.toString(), () -> map.hashCode(), () -> map.keySet().toString(), () -> map.values().toString(), () -> map.get("a"), () -> map.containsKey("b"),
                () -> map.put("z", "z"), () -> map.remove("cc"), () -> map.toString(), () -> map.entrySet().iterator().next().setValue("y"), () -> map.size());
    }

    private static String deque(Deque<Object> d) {
        return all(() -> d, () -> d.peek(), () -> d.peekFirst(), () -> d.peekLast(), () -> d.element(), () -> d.getFirst(), () -> d.getLast(), () -> d.add("a"), () -> d.offer("1"),
                () -> d.offerFirst("2"), () -> d.offerLast("3"), act(() -> d.push("b")), act(() -> d.addFirst("5")), act(() -> d.addLast("b")), () -> d.addAll(Arrays.asList("6", "7")),
                () -> d, () -> d.remove("a"), () -> d.removeFirstOccurrence("b"), () -> d.removeLastOccurrence("cc"), () -> d.descendingIterator().next(), () -> d.toArray(),
                () -> d.pop(), () -> d.poll(), () -> d.remove(), () -> d.pollFirst(), () -> d.pollLast(), () -> d.removeFirst(), () -> d.removeLast(), () -> d.size());
    }

    private static String sortedSet(SortedSet<Object> set) {
        String plain = unworded(() -> set.toString(), () -> set.first(), () -> set.last(), () -> set.comparator(), () -> set.headSet("cc").toString(), () -> set.tailSet("b").add("b"),
                () -> copy(set).toString(), () -> set.hashCode(), () -> set.equals(new HashSet<>(set)), () -> set.remove("z"), act(() -> set.iterator().remove()));
        if (set.isEmpty()) {
            return plain;
        }
        NavigableSet<Object> s = (NavigableSet<Object>) set;
        return plain + unworded(() -> s.lower("b"), () -> s.floor("b"), () -> s.ceiling("b"), () -> s.higher("b"), () -> s.pollFirst(), () -> s.descendingSet().pollLast(),
                () -> s.descendingIterator().next(), () -> s.subSet("a", false, "dd", true), () -> s.headSet("b", true), () -> s.tailSet("b", false), () -> readOnly(s));
    }

    private static String sortedMap(SortedMap<Object, Object> map) {
        String plain = refusals(map) + unworded(() -> map.toString(), () -> map.firstKey(), () -> map.lastKey(), () -> map.comparator(), () -> map.headMap("cc"), () -> map.get("a"),
                () -> copy(map), () -> map.hashCode(), () -> map.keySet().remove("z"), () -> map.values().remove("z"), () -> map.entrySet().iterator().next().setValue("z"));
        if (map.isEmpty()) {
            return plain;
        }
        NavigableMap<Object, Object> m = (NavigableMap<Object, Object>) map;
        return plain + unworded(() -> m.lowerEntry("b"), () -> m.floorKey("b"), () -> m.ceilingEntry("b"), () -> m.higherKey("b"), () -> m.lastEntry(), () -> m.firstEntry().setValue("z"),
                () -> m.pollFirstEntry(), () -> m.descendingMap(), () -> m.descendingKeySet(), () -> m.navigableKeySet().pollFirst(), () -> m.subMap("a", false, "dd", true),
                () -> m.headMap("b", true), () -> m.tailMap("b", false).pollLastEntry());
    }
}
