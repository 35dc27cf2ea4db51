// release: 8
// ConcurrentHashMap.keySet() gives a live view also when it is the target or the receiver of a method reference,
// is inferred as a lambda's parameter, or is called on a subclass.
package key_set_view_in_references;

import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

public class Main {
    interface Get<T> { T get(); }
    interface Use<T, R> { R use(T value); }

    static class Registry extends ConcurrentHashMap<String, Integer> {
        Set<String> names() { return super.keySet(); }
    }

    static <T, R> R with(T value, Use<T, R> use) { return use.use(value); }

    public static void main(String[] args) {
        Registry map = new Registry();
        for (String key : "a b c d e".split(" ")) map.put(key, 1);
        Get<Set<String>> bound = map::keySet;
        Use<ConcurrentHashMap<String, Integer>, Set<String>> unbound = ConcurrentHashMap::keySet;
        Use<String, Boolean> remove = map.keySet()::remove;
        System.out.println(bound.get().remove("a") + " " + unbound.use(map).remove("b") + " " + remove.use("c"));
        int size = with(map.keySet(), keys -> keys.size());
        System.out.println(size + " " + new TreeSet<>(map.names()));
    }
}
