// release: 8
// min-target: 6
// SequencedCollection, SequencedSet and SequencedMap are inferred as the types of lambda parameters, captures,
// results and method reference receivers in source that names only Java 7 types.
package inferred_sequenced_in_lambdas;

import java.util.*;

public class Main {
    interface Use<T> { Object use(T value); }
    interface Get<T> { T get(); }

    static <T> void both(T a, T b, Use<T> use) { System.out.println(use.use(a) + " " + use.use(b)); }
    static <T> T either(Get<? extends T> a, Get<? extends T> b) { a.get(); return b.get(); }

    public static void main(String[] args) {
        List<String> list = new ArrayList<>(Arrays.asList("b", "a"));
        Deque<String> deque = new ArrayDeque<>(list);
        SortedSet<String> sorted = new TreeSet<>(list);
        LinkedHashSet<String> linked = new LinkedHashSet<>(list);
        SortedMap<String, Integer> sortedMap = new TreeMap<>();
        LinkedHashMap<String, Integer> linkedMap = new LinkedHashMap<>();

        both(list, deque, values -> values.iterator().next());
        both(list, deque, Collection::size);
        both(sorted, linked, values -> new ArrayList<String>(values));
        both(sorted, linked, values -> {
            Get<Boolean> captured = () -> values.add("c");
            Get<Integer> bound = values::size;
            return captured.get() + "/" + bound.get();
        });
        both(sortedMap, linkedMap, map -> { map.put("y", 1); map.put("x", 2); return map.keySet(); });
        Get<String> chosen = (args.length == 0 ? sorted : linked)::toString;
        System.out.println(chosen.get());
        Set<String> result = either(() -> sorted, () -> linked);
        System.out.println(result + " " + either(() -> sortedMap, () -> linkedMap).get("x"));
    }
}
