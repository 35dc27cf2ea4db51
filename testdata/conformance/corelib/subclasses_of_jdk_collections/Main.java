// release: 21
// min-target: 7
// libraries: streamsupport streamsupport-cfuture threetenbp
// The newer methods of HashMap, LinkedHashSet and ArrayList do not call a subclass's older ones,
// so those can be written with them.
package subclasses_of_jdk_collections;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;

public class Main {
    static class Zeros extends HashMap<String, Integer> {
        @Override
        public Integer get(Object key) {
            return super.getOrDefault(key, 0);
        }
    }

    static class Groups extends HashMap<String, List<Integer>> {
        @Override
        public List<Integer> get(Object key) {
            return computeIfAbsent((String) key, k -> new ArrayList<>());
        }
    }

    static class Sums extends LinkedHashMap<String, Integer> {
        @Override
        public Integer put(String key, Integer value) {
            return super.merge(key, value, Integer::sum);
        }
    }

    static class NewestFirst extends LinkedHashSet<Integer> {
        @Override
        public boolean add(Integer element) {
            super.addFirst(element);
            return true;
        }
    }

    static class NoSet extends ArrayList<Integer> {
        @Override
        public Integer set(int index, Integer element) {
            throw new IllegalStateException();
        }
    }

    public static void main(String[] args) {
        System.out.println(new Zeros().get("a"));

        Groups groups = new Groups() { };
        groups.get("a").add(1);
        System.out.println(groups);

        Sums sums = new Sums();
        sums.put("a", 1);
        sums.put("a", 2);
        sums.putFirst("b", 4);
        System.out.println(sums);

        NewestFirst set = new NewestFirst();
        set.addAll(List.of(1, 2, 3, 2));
        System.out.println(set);

        NoSet list = new NoSet();
        list.addAll(List.of(3, 1, 2));
        list.sort(null);
        list.replaceAll(n -> 2 * n);
        list.removeIf(n -> n == 2);
        System.out.println(list);
    }
}
