// release: 21
// min-target: 6
// The ends of a linked set or map are reached without disturbing the rest, and their reversed views are live.
package ends_of_linked_collections;

import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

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

    public static void main(String[] args) {
        LinkedHashMap<String, Integer> map = new LinkedHashMap<>();
        map.put("a", 1);
        map.put("b", 2);
        Map.Entry<String, Integer> held = map.entrySet().iterator().next();
        map.putFirst("c", 3);
        map.putLast("a", 4);
        held.setValue(held.getValue() + 1);
        System.out.println(map + " " + map.reversed() + " " + map.pollLastEntry() + " " + map.lastEntry());

        Iterator<Integer> values = map.reversed().values().iterator();
        map.put("b", 20);
        System.out.println(values.next());
        map.remove("c");
        map.put("d", 5);
        show("a change that keeps the size", values::next);

        LinkedHashSet<Integer> set = new LinkedHashSet<>(List.of(1, 2, 3));
        Iterator<Integer> backwards = set.reversed().iterator();
        set.addFirst(3);
        show("a move", backwards::next);

        // Ends that took linear time would make this run for hours.
        for (int i = 0; i < 300_000; i++) {
            set.addFirst(i);
        }
        long sum = 0;
        while (set.size() > 1) {
            sum += set.removeLast();
        }
        System.out.println(sum + " " + set);

        List<Integer> linked = new LinkedList<>(List.of(1, 2));
        Deque<Integer> deque = new LinkedList<>(List.of(1, 2));
        System.out.println(((Deque<?>) linked.reversed()).peekFirst() + " " + ((List<?>) deque.reversed()).get(0));

        List<String> words = new ArrayList<>(List.of("b", "A", "a"));
        words.reversed().sort(String.CASE_INSENSITIVE_ORDER);
        System.out.println(words);
    }
}
