import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Samples of collections and comparators. It also registers those of functions, streams and concurrent classes. */
final class CollectionSamples {
    private static final String OWNERS = "Iterable|Properties|Collections?|(Linked)?List|Deque|PriorityQueue|Enumeration|Comparator|Entry|Predicate|ThreadLocal"
            + "|(Sorted|Navigable|Concurrent|(Linked|Weak|Concurrent)?Hash)?(Set|Map)|Optional(Int|Long|Double)?|(Int|Long|Double)?Stream|Collectors"
            + "|Builder|Of(Int|Long|Double)|(Completable)?Future|CompletionStage|ExecutorService|Atomic\\w+";

    private static final Map<String, Class<?>[]> parameters = new HashMap<>();

    static void register() {
        CollectionProbes.register();
        StreamSamples.register();
        ConcurrentSamples.register();

        Samples.type("List", d -> list(d));
        Samples.type("Collection", d -> d.oneIn(3) ? new LinkedHashSet<>(elements(d, true)) : list(d));
        Samples.type("Iterable", d -> d.of("Collection"));
        Samples.type("Deque", d -> d.oneIn(2) ? new ArrayDeque<>(elements(d, false)) : new LinkedBlockingDeque<>(elements(d, false)));
        Samples.type("LinkedList", d -> new LinkedList<>(elements(d, true)));
        Samples.type("Enumeration", d -> Collections.enumeration(elements(d, true)));
        Samples.type("LinkedHashSet", d -> new LinkedHashSet<>(elements(d, true)));
        Samples.type("NavigableSet", d -> navigableSet(d));
        Samples.type("SortedSet", d -> d.pick(navigableSet(d), Collections.synchronizedSortedSet(navigableSet(d)),
                Collections.unmodifiableSortedSet(navigableSet(d))));
        Samples.type("Map", d -> map(d));
        Samples.type("ConcurrentHashMap", d -> fill(d, new ConcurrentHashMap<>(), false));
        Samples.type("ConcurrentMap", d -> fill(d, d.<Map<Object, Object>>pick(new ConcurrentHashMap<>(), new ConcurrentSkipListMap<>()), false));
        Samples.type("LinkedHashMap", d -> fill(d, d.oneIn(4) ? new Cache() : new LinkedHashMap<>(4, 1, d.oneIn(2)), true));
        Samples.type("NavigableMap", d -> navigableMap(d));
        Samples.type("SortedMap", d -> d.oneIn(3) ? Collections.unmodifiableSortedMap(navigableMap(d)) : Collections.synchronizedSortedMap(navigableMap(d)));
        Samples.type("Entry", d -> new AbstractMap.SimpleEntry<>(element(d, true), element(d, true)));
        Samples.type("Entry[]", d -> {
            Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[d.between(0, 4)];
            for (int i = 0; i < entries.length; i++) {
                entries[i] = d.oneIn(20) ? null : d.of("Entry");
            }
            return entries;
        });
        Samples.type("ToIntFunction", d -> (ToIntFunction<String>) text -> text.charAt(0));
        Samples.type("ToLongFunction", d -> (ToLongFunction<String>) text -> -text.charAt(0));
        Samples.type("ToDoubleFunction", d -> (ToDoubleFunction<String>) text -> 1.0 / text.charAt(0));
        Samples.type("Comparator", d -> d.pick(String.CASE_INSENSITIVE_ORDER, Collections.reverseOrder(), new ByLength(), new NullBlind()));

        Samples.arguments("(Set|Map)\\.of\\((Object,?)*\\)", d -> {
            Object[] arguments = new Object[parametersOf(d.label).length];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = d.oneIn(40) ? null : d.oneIn(4) ? element(d, false) : "key" + i;
            }
            return arguments;
        });
        // What a failed sort leaves depends on the list's class.
        Samples.arguments("List\\.sort\\(.*", d -> new Object[] {list(d, elements(d, false)), d.oneIn(4) ? null : d.of("Comparator")});
        Samples.arguments("List\\.reversed\\(\\)", d -> new Object[] {
            d.pick(elements(d, true), new Vector<>(elements(d, true)), new LinkedList<>(elements(d, true)).subList(0, 0), Arrays.asList("a", "b", "c"),
                    Collections.synchronizedList(new LinkedList<>(elements(d, true))), Collections.unmodifiableList(elements(d, true)))});
        Samples.arguments("Collections\\.newSetFromMap\\(.*", d -> new Object[] {d.oneIn(8) ? map(d) : d.pick(new LinkedHashMap<>(), new TreeMap<>())});
        Samples.arguments("(Concurrent)?Map\\.(compute\\w*|merge|replaceAll)\\(.*", d -> {
            Object[] arguments = arguments(d);
            if (d.label.contains("IfAbsent") && arguments[0] instanceof HashMap && d.oneIn(3)) {
                @SuppressWarnings("unchecked")
                Map<Object, Object> map = (Map<Object, Object>) arguments[0];
                return new Object[] {map, arguments[1], (Function<Object, Object>) key -> map.put("meddled", "a")};
            }
            String result = d.label.contains("replaceAll") || !d.oneIn(3) ? "new" : null;
            arguments[arguments.length - 1] = d.oneIn(20) ? null : d.label.contains("IfAbsent")
                    ? (Function<Object, Object>) key -> StreamSamples.traced(key, result)
                    : (BiFunction<Object, Object, Object>) (a, b) -> result == null ? null : a + "+" + b;
            return arguments;
        });
        Samples.arguments("Collection\\.removeIf\\(.*", d -> {
            Object collection = d.of("Collection");
            // A wrapper hides the class that decides what a failed removal leaves.
            boolean mayFail = !collection.getClass().getName().contains("Synchronized");
            return new Object[] {collection, d.oneIn(20) ? null : (Predicate<String>) element -> (mayFail || element != null) && element.length() == 1};
        });
        Samples.arguments("List\\.replaceAll\\(.*", d -> new Object[] {list(d), d.oneIn(20) ? null : (UnaryOperator<String>) element -> element.concat("!")});
        Samples.arguments("(Concurrent)?Map\\.forEach\\(.*", d -> new Object[] {
            arguments(d)[0], d.oneIn(20) ? null : (BiConsumer<Object, Object>) (key, value) -> StreamSamples.TRACE.append(key + "=" + value + ";")});
        // The order of a hash table depends on the JVM.
        Samples.result("(Concurrent)?Map\\.forEach\\(.*", value -> CollectionProbes.sorted(Arrays.asList(StreamSamples.TRACE.toString().split(";"))));
        Samples.result("\\w+\\.(forEach|computeIfAbsent)\\(.*", value -> value + " " + StreamSamples.TRACE);
        Samples.arguments("(" + OWNERS + ")\\.\\w+\\(.*", d -> arguments(d));
    }

    static Class<?>[] parametersOf(String label) throws ClassNotFoundException {
        if (parameters.isEmpty()) {
            for (Method m : Class.forName("Calls").getDeclaredMethods()) {
                parameters.put(m.getName().replace('!', '.').replace("{}", "[]"), m.getParameterTypes());
            }
        }
        return parameters.get(label);
    }

    /** Draws numbers and objects from so few that they often meet. */
    static Object[] arguments(Draw d) throws Exception {
        StreamSamples.TRACE.setLength(0);
        Class<?>[] types = parametersOf(d.label);
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = !types[i].isPrimitive() && d.oneIn(20) ? null : argument(d, types[i].getSimpleName());
        }
        return arguments;
    }

    private static Object argument(Draw d, String type) throws Exception {
        switch (type) {
            case "Object":
                return element(d, true);
            case "Object[]":
                return elements(d, true).toArray(new String[0]);
            case "Throwable":
                return d.pick(new IllegalStateException("sample"), new CancellationException("sample"), new CompletionException("sample", new Error("cause")));
            case "boolean":
                return d.oneIn(2);
            case "int":
                return d.between(-1, 3);
            case "long":
                return (long) d.between(-1, 3);
            case "double":
                return d.between(-1, 3) / 2.0;
            default:
                return d.of(type);
        }
    }

    static String element(Draw d, boolean orNull) {
        return orNull && d.oneIn(12) ? null : d.pick("a", "b", "B", "cc", "dd", "eee");
    }

    static List<Object> elements(Draw d, boolean withNulls) {
        List<Object> list = new ArrayList<>();
        for (int n = d.between(0, 5); n > 0; n--) {
            list.add(element(d, withNulls));
        }
        return list;
    }

    private static List<Object> list(Draw d) {
        return list(d, elements(d, true));
    }

    private static List<Object> list(Draw d, List<Object> list) {
        return d.pick(list, list, new LinkedList<>(list), new Vector<>(list), new CopyOnWriteArrayList<>(list), Arrays.asList(list.toArray()),
                Collections.unmodifiableList(list), Collections.synchronizedList(list), Collections.emptyList(), Collections.<Object>singletonList("a"));
    }

    private static NavigableSet<Object> navigableSet(Draw d) {
        NavigableSet<Object> set = d.pick(new TreeSet<>(), new TreeSet<>(Collections.reverseOrder()), new ConcurrentSkipListSet<>());
        set.addAll(elements(d, false));
        return set;
    }

    private static NavigableMap<Object, Object> navigableMap(Draw d) {
        return fill(d, d.oneIn(2) ? new TreeMap<>() : new TreeMap<>(Collections.reverseOrder()), false);
    }

    private static Map<Object, Object> map(Draw d) {
        switch (d.between(0, 5)) {
            case 0:
                return fill(d, d.<Map<Object, Object>>pick(new TreeMap<>(), new Hashtable<>(), new Properties()), false);
            case 1:
                return d.pick(Collections.emptyMap(), Collections.singletonMap("a", "b"), Collections.unmodifiableMap(map(d)), Collections.synchronizedMap(fill(d, new HashMap<>(), true)));
            case 2:
                Map<Object, Object> byIdentity = fill(d, new IdentityHashMap<>(), true);
                byIdentity.put("a", new String("b"));
                return byIdentity;
            case 3:
                // Its other methods are older than Map's, and the passes call them.
                return d.label.startsWith("Map.getOrDefault") ? fill(d, new ConcurrentHashMap<>(), false) : map(d);
            default:
                // Unlike the JDK's methods, the backports of computeIf count a look at a null value as an access.
                return fill(d, d.oneIn(2) ? new HashMap<>() : new LinkedHashMap<>(4, 1, d.oneIn(2) && !d.label.contains("computeIf")), true);
        }
    }

    private static <M extends Map<Object, Object>> M fill(Draw d, M map, boolean withNulls) {
        for (Object key : elements(d, withNulls)) {
            map.put(key, withNulls && d.oneIn(6) ? null : d.pick("a", "b"));
        }
        return map;
    }

    static final class Cache extends LinkedHashMap<Object, Object> {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Object, Object> eldest) {
            return size() > 2;
        }
    }

    static final class ByLength implements Comparator<String>, Serializable {
        @Override
        public int compare(String a, String b) {
            return a.length() - b.length();
        }
    }

    /** Finds all equal but two nulls, and is not serializable. */
    static final class NullBlind implements Comparator<Object> {
        @Override
        public int compare(Object a, Object b) {
            return a == null && b == null ? 7 : 0;
        }
    }
}
