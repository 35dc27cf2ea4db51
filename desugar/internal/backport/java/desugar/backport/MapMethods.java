package desugar.backport;

import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentMap;

@Backports(Map.class)
final class MapMethods {
    public static <K, V> V getOrDefault(Map<K, V> self, Object key, V fallback) {
        V value = Originals.get(self, key);
        // A concurrent map holds no null, and a second look could see another thread's entry.
        return value != null || !(self instanceof ConcurrentMap) && Originals.containsKey(self, key) ? value : fallback;
    }

    public static <K, V> V putIfAbsent(Map<K, V> self, K key, V value) {
        checkUpdate(self, value == null);
        V old = Originals.get(self, key);
        return old != null ? old : Originals.put(self, key, value);
    }

    public static <K, V> boolean remove(Map<K, V> self, Object key, Object value) {
        checkUpdate(self, value == null && !(self instanceof Properties));
        if (!holds(self, key, value)) {
            return false;
        }
        Originals.remove(self, key);
        return true;
    }

    public static <K, V> V replace(Map<K, V> self, K key, V value) {
        checkUpdate(self, value == null);
        return Originals.containsKey(self, key) ? Originals.put(self, key, value) : null;
    }

    public static <K, V> boolean replace(Map<K, V> self, K key, V expected, V value) {
        checkUpdate(self, expected == null || value == null);
        if (!holds(self, key, expected)) {
            return false;
        }
        Originals.put(self, key, value);
        return true;
    }

    /** Throws what the JDK's maps throw before they look for the key. */
    static void checkUpdate(Map<?, ?> map, boolean hasNullValue) {
        if (map instanceof HashMap) {
            return;
        }
        Wrappers.refuseUnmodifiable(map);
        if (Wrappers.is(map, "java.util.Collections$Empty") || Wrappers.is(map, "java.util.Collections$Singleton")) {
            throw new UnsupportedOperationException();
        }
        if (hasNullValue && map instanceof Hashtable) {
            throw new NullPointerException();
        }
    }

    private static boolean holds(Map<?, ?> map, Object key, Object value) {
        if (map instanceof LinkedHashMap) { // get would count as an access
            return map.entrySet().contains(new ImmutableEntry<Object, Object>(key, value));
        }
        Object held = Originals.get(map, key);
        if (held == null) {
            return value == null && Originals.containsKey(map, key);
        }
        return held == value || !(map instanceof IdentityHashMap) && held.equals(value);
    }
}
