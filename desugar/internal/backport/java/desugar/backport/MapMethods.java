package desugar.backport;

import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentMap;

@Backports({Map.class, ConcurrentMap.class})
final class MapLookups {
    public static <K, V> V getOrDefault(Map<K, V> self, Object key, V fallback) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return getOrDefault(self, key, fallback);
            }
        }
        boolean isDirect = self instanceof HashMap || self instanceof Properties || self instanceof ConcurrentMap && self instanceof SortedMap;
        V value = Originals.get(self, key, isDirect);
        if (value != null) {
            return value;
        }
        // These maps hold no null, and a second look could see another thread's entry.
        boolean holdsNoNull = self instanceof ConcurrentMap || self instanceof Hashtable;
        return !holdsNoNull && Originals.containsKey(self, key, isDirect) ? null : fallback;
    }
}

@Backports(Map.class)
final class MapMethods {
    public static <K, V> V putIfAbsent(Map<K, V> self, K key, V value) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return putIfAbsent(self, key, value);
            }
        }
        checkUpdate(self, value == null);
        boolean isDirect = Originals.updatesDirectly(self);
        V old = Originals.get(self, key, isDirect);
        return old != null ? old : Originals.put(self, key, value, isDirect);
    }

    public static <K, V> boolean remove(Map<K, V> self, Object key, Object value) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return remove(self, key, value);
            }
        }
        checkUpdate(self, value == null && !(self instanceof Properties));
        boolean isDirect = self instanceof IdentityHashMap || Originals.updatesDirectly(self) && !(self instanceof TreeMap);
        if (!holds(self, key, value, isDirect)) {
            return false;
        }
        Originals.remove(self, key, isDirect);
        return true;
    }

    public static <K, V> V replace(Map<K, V> self, K key, V value) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return replace(self, key, value);
            }
        }
        checkUpdate(self, value == null);
        boolean isDirect = Originals.updatesDirectly(self);
        boolean isPresent = !isDirect && self.get(key) != null || Originals.containsKey(self, key, isDirect);
        return isPresent ? Originals.put(self, key, value, isDirect) : null;
    }

    public static <K, V> boolean replace(Map<K, V> self, K key, V expected, V value) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return replace(self, key, expected, value);
            }
        }
        checkUpdate(self, expected == null || value == null);
        boolean isDirect = self instanceof IdentityHashMap || Originals.updatesDirectly(self);
        if (!holds(self, key, expected, isDirect)) {
            return false;
        }
        Originals.put(self, key, value, isDirect);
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

    static boolean holds(Map<?, ?> map, Object key, Object value, boolean isDirect) {
        if (map instanceof LinkedHashMap) { // A get would count as an access.
            return Originals.entrySet(map, true).contains(new ImmutableEntry<Object, Object>(key, value));
        }
        Object held = Originals.get(map, key, isDirect);
        if (held == null) {
            return value == null && Originals.containsKey(map, key, isDirect);
        }
        return held == value || !(map instanceof IdentityHashMap) && held.equals(value);
    }
}
