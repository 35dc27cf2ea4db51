import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;

public class Trees {
    @SuppressWarnings("serial")
    static class Groups extends TreeMap<String, List<String>> {
        @Override
        public List<String> get(Object key) {
            return computeIfAbsent((String) key, absent -> new ArrayList<>());
        }
    }

    @SuppressWarnings("serial")
    static class Loud extends TreeMap<String, Integer> {
        @Override
        public Integer put(String key, Integer value) {
            return super.put(key.toUpperCase(), value);
        }
    }

    @SuppressWarnings("serial")
    static class Own extends Loud {
        @Override
        public Integer merge(String key, Integer value, BiFunction<? super Integer, ? super Integer, ? extends Integer> function) {
            return -1;
        }
    }

    public static void main(String[] args) {
        Groups groups = new Groups();
        groups.get("a").add("b");
        System.out.println(groups);
        for (TreeMap<String, Integer> map : List.of(new TreeMap<String, Integer>(), new Loud(), new Own())) {
            map.putIfAbsent("a", 1);
            map.compute("b", (key, old) -> 2);
            map.computeIfPresent("a", (key, old) -> old + 2);
            System.out.println(map.merge("c", 4, Integer::sum) + " " + map);
        }
    }
}
