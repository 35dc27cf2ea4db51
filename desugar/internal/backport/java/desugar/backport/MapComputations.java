package desugar.backport;

import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The updates of a map that take a function. streamsupport's versions know nothing of the JDK's classes. */
@Backports({Map.class, ConcurrentMap.class})
final class MapComputations {
    private static final int IF_ABSENT = 0;
    private static final int IF_PRESENT = 1;
    private static final int ALWAYS = 2;
    private static final int MERGE = 3;

    public static <K, V> V computeIfAbsent(Map<K, V> self, K key, Function<? super K, ? extends V> function) {
        check(self, function);
        V old = valueOf(self, key);
        if (old != null) {
            return old;
        }
        if (self instanceof ConcurrentMap) {
            return updateShared((ConcurrentMap<K, V>) self, IF_ABSENT, key, null, function);
        }
        int size = watchedSize(self);
        V value = function.apply(key);
        checkSize(self, size);
        if (value != null) {
            Originals.put(self, key, value);
        }
        return value;
    }

    public static <K, V> V computeIfPresent(Map<K, V> self, K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return update(self, IF_PRESENT, key, null, function);
    }

    public static <K, V> V compute(Map<K, V> self, K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return update(self, ALWAYS, key, null, function);
    }

    public static <K, V> V merge(Map<K, V> self, K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        MapMethods.checkUpdate(self, false);
        if (!(self instanceof Hashtable) || self instanceof Properties) {
            Objects.requireNonNull(value);
        }
        return update(self, MERGE, key, value, function);
    }

    public static <K, V> void replaceAll(Map<K, V> self, BiFunction<? super K, ? super V, ? extends V> function) {
        if (!Wrappers.is(self, "java.util.Collections$Empty")) {
            MapMethods.checkUpdate(self, false);
        }
        Objects.requireNonNull(function);
        for (Map.Entry<K, V> entry : self.entrySet()) {
            if (!(self instanceof ConcurrentMap)) {
                entry.setValue(function.apply(entry.getKey(), entry.getValue()));
                continue;
            }
            K key = entry.getKey();
            V old = entry.getValue();
            while (old != null && !((ConcurrentMap<K, V>) self).replace(key, old, function.apply(key, old))) {
                old = self.get(key);
            }
        }
    }

    private static void check(Map<?, ?> map, Object function) {
        MapMethods.checkUpdate(map, false);
        Objects.requireNonNull(function);
    }

    /** An empty TreeMap checks a key only when it stores it. */
    private static <V> V valueOf(Map<?, V> map, Object key) {
        return map.getClass() == TreeMap.class && map.isEmpty() ? null : Originals.get(map, key);
    }

    private static <K, V> V update(Map<K, V> map, int kind, K key, V given, Object function) {
        check(map, function);
        if (map instanceof ConcurrentMap) {
            return updateShared((ConcurrentMap<K, V>) map, kind, key, given, function);
        }
        V old = kind == IF_PRESENT ? Originals.get(map, key) : valueOf(map, key);
        if (old == null && kind == IF_PRESENT) {
            return null;
        }
        int size = watchedSize(map);
        V value = newValue(kind, key, old, given, function);
        checkSize(map, size);
        if (value != null) {
            Originals.put(map, key, value);
        } else if (old != null || size != 0 && Originals.containsKey(map, key)) {
            Originals.remove(map, key);
        }
        return value;
    }

    /** A ConcurrentHashMap runs one function at a time for a key. Its monitor is the lock that all copies of this class share. */
    private static <K, V> V updateShared(ConcurrentMap<K, V> map, int kind, K key, V given, Object function) {
        if (!(map instanceof ConcurrentHashMap)) {
            return updateUntilUndisturbed(map, kind, key, given, function);
        }
        synchronized (map) {
            return updateUntilUndisturbed(map, kind, key, given, function);
        }
    }

    private static <K, V> V updateUntilUndisturbed(ConcurrentMap<K, V> map, int kind, K key, V given, Object function) {
        while (true) {
            V old = map.get(key);
            if (kind == (old == null ? IF_PRESENT : IF_ABSENT)) {
                return old;
            }
            V value = newValue(kind, key, old, given, function);
            if (old == null ? value == null || map.putIfAbsent(key, value) == null : value == null ? map.remove(key, old) : map.replace(key, old, value)) {
                return value;
            }
        }
    }

    /** Calls the function according to kind. Wrapping the functions in a common type would cost a class for each kind. */
    @SuppressWarnings("unchecked")
    private static <K, V> V newValue(int kind, K key, V old, V given, Object function) {
        if (kind == IF_ABSENT) {
            return ((Function<K, V>) function).apply(key);
        }
        if (kind == MERGE) {
            return old == null ? given : ((BiFunction<V, V, V>) function).apply(old, given);
        }
        return ((BiFunction<K, V, V>) function).apply(key, old);
    }

    /** Returns the size to check after a function has run, or -1 for a map that lets the function change it. */
    private static int watchedSize(Map<?, ?> map) {
        return map instanceof HashMap || map instanceof TreeMap || map instanceof Hashtable && !(map instanceof Properties) ? map.size() : -1;
    }

    private static void checkSize(Map<?, ?> map, int size) {
        if (size >= 0 && map.size() != size) {
            throw new ConcurrentModificationException();
        }
    }
}
