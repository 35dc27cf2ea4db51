// release: 21
// min-target: 6
// A backported method is called on a type that the source never names, and the target lacks.
package calls_on_inferred_types;

import java.util.*;

public class Main {
    public static void main(String[] args) {
        for (var ends : List.of(new ArrayList<>(List.of(1, 2)), new ArrayDeque<>(List.of(3, 4)), new TreeSet<>(List.of(6, 5)), new LinkedHashSet<>(List.of(8, 7)))) {
            System.out.println(ends.getFirst() + " " + ends.removeLast() + " " + ends.size());
        }
        var map = args.length == 0 ? new LinkedHashMap<>(Map.of("k", 1)) : new TreeMap<>(Map.of("k", 2));
        System.out.println(map.firstEntry() + " " + map.getOrDefault("absent", 0));
    }
}
