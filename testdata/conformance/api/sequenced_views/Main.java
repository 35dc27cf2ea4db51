// release: 21
// min-target: 6
// Reversed and sequenced views are live, answer the methods of types that the target lacks, and give way to overrides.
package sequenced_views;

import java.util.*;

public class Main {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static class Own extends ArrayList<String> {
        @Override public List<String> reversed() {
            show("own list");
            return super.reversed();
        }
    }

    static class OwnSet extends TreeSet<Integer> {
        @Override public NavigableSet<Integer> reversed() {
            show("own set");
            return super.reversed();
        }
    }

    static void sets() {
        var set = new LinkedHashSet<>(List.of("a", "b", "c"));
        var back = set.reversed();
        back.addFirst("z");
        back.addLast("b");
        show(set, back, back.getFirst(), back.removeLast(), back.reversed() == set, back.equals(set), set.equals(back), back.hashCode() == set.hashCode());
        try {
            for (String element : back) set.add(element + "!");
        } catch (ConcurrentModificationException e) {
            show("changed meanwhile");
        }
        SortedSet<Integer> sorted = Collections.synchronizedSortedSet(new TreeSet<>(List.of(1, 2, 3, 4)));
        show(sorted.reversed(), sorted.reversed().getLast(), sorted.reversed().headSet(2), sorted.reversed().tailSet(3).reversed(), sorted.reversed().removeFirst());
    }

    static void maps() {
        var map = new LinkedHashMap<String, Integer>();
        for (String key : List.of("a", "b", "c", "d")) map.put(key, key.equals("b") ? 2 : 1);
        var back = map.reversed();
        back.putFirst("z", 1);
        show(back, back.firstEntry(), back.pollLastEntry(), back.sequencedKeySet().getLast(), back.reversed() == map, back.equals(map));
        back.sequencedValues().remove(1);
        map.sequencedEntrySet().reversed().getFirst().setValue(7);
        show(map, map.sequencedValues().reversed(), map.sequencedValues().removeFirst(), map.sequencedKeySet().reversed().reversed(), map.sequencedValues() instanceof Set);
        try {
            map.sequencedKeySet().addFirst("x");
        } catch (UnsupportedOperationException e) {
            show("no value for it");
        }
        var tree = new TreeMap<>(Map.of(1, "a", 2, "b", 3, "c"));
        SortedMap<Integer, String> plain = Collections.synchronizedSortedMap(tree);
        show(tree.sequencedKeySet().getLast(), tree.sequencedValues().reversed(), plain.reversed(), plain.reversed().firstEntry(), plain.reversed().tailMap(2).lastKey());
        var either = tree.isEmpty() ? new LinkedHashMap<>(tree) : tree;
        show(either.reversed().sequencedValues().getFirst());
    }

    static void lists() {
        var linked = new LinkedList<>(List.of(1, 2, 3));
        LinkedList<Integer> back = linked.reversed();
        back.push(4);
        back.add(0);
        show(linked, back, back.peek(), back.get(1), new ArrayList<>(back), back.reversed() == linked, back.equals(List.of(4, 3, 2, 1, 0)));
        for (var any : List.of(new ArrayList<>(linked), new ArrayDeque<>(linked), new TreeSet<>(linked), new LinkedHashSet<>(linked))) {
            show(any.reversed(), any.reversed().getLast());
        }
    }

    public static void main(String[] args) {
        sets();
        maps();
        lists();
        List<String> own = new Own();
        own.addAll(List.of("a", "b"));
        SortedSet<Integer> ownSet = new OwnSet();
        ownSet.addAll(List.of(1, 2));
        show(own.reversed(), ownSet.reversed());
    }
}
