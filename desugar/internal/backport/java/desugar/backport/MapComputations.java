package desugar.backport;

import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The methods of a map that take a function. streamsupport's versions know nothing of the JDK's classes. */
@Backports({Map.class, ConcurrentMap.class})
final class MapComputations {
    static final int IF_ABSENT = 0;
    static final int IF_PRESENT = 1;
    static final int ALWAYS = 2;
    static final int MERGE = 3;

    public static <K, V> V computeIfAbsent(Map<K, V> self, K key, Function<? super K, ? extends V> function) {
        return update(self, IF_ABSENT, key, null, function);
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

    public static <K, V> void forEach(Map<K, V> self, BiConsumer<? super K, ? super V> action) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                forEach(self, action);
                return;
            }
        }
        Objects.requireNonNull(action);
        int stamp = Changes.stampOf(self);
        for (Map.Entry<K, V> entry : entriesOf(self)) {
            K key;
            V value;
            try {
                key = entry.getKey();
                value = entry.getValue();
            } catch (IllegalStateException removed) {
                if (self instanceof ConcurrentMap) {
                    continue;
                }
                throw (ConcurrentModificationException) new ConcurrentModificationException(removed.toString()).initCause(removed);
            }
            action.accept(key, value);
        }
        Changes.check(self, stamp);
    }

    public static <K, V> void replaceAll(Map<K, V> self, BiFunction<? super K, ? super V, ? extends V> function) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                replaceAll(self, function);
                return;
            }
        }
        if (!Wrappers.is(self, "java.util.Collections$Empty")) {
            MapMethods.checkUpdate(self, false);
        }
        Objects.requireNonNull(function);
        int stamp = Changes.stampOf(self);
        for (Map.Entry<K, V> entry : entriesOf(self)) {
            if (!(self instanceof ConcurrentMap)) {
                entry.setValue(function.apply(entry.getKey(), entry.getValue()));
                continue;
            }
            K key = entry.getKey();
            V old = entry.getValue();
            while (old != null && !Originals.replace((ConcurrentMap<K, V>) self, key, old, function.apply(key, old))) {
                old = self.get(key);
            }
        }
        Changes.check(self, stamp);
    }

    /** Properties lets a function change it, which an old one's iterator does not. */
    private static <K, V> Collection<Map.Entry<K, V>> entriesOf(Map<K, V> map) {
        Set<Map.Entry<K, V>> entries = Originals.entrySet(map, Originals.updatesDirectly(map) || map instanceof IdentityHashMap || map instanceof WeakHashMap);
        if (map instanceof Properties) {
            return new ArrayList<Map.Entry<K, V>>(entries);
        }
        Object[] buckets = map instanceof Hashtable ? (Object[]) Hidden.named("table").get(map) : null;
        return buckets == null ? entries : MapComputations.<K, V>inOrder(buckets);
    }

    /** The JDK goes through the buckets of a Hashtable from the first, and its iterator from the last. */
    @SuppressWarnings("unchecked")
    private static <K, V> List<Map.Entry<K, V>> inOrder(Object[] buckets) {
        List<Map.Entry<K, V>> entries = new ArrayList<Map.Entry<K, V>>();
        for (Object bucket : buckets) {
            for (Object entry = bucket; entry != null; entry = Hidden.named("next").get(entry)) {
                entries.add((Map.Entry<K, V>) entry);
            }
        }
        return entries;
    }

    private static <K, V> V update(Map<K, V> self, int kind, K key, V given, Object function) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return update(self, kind, key, given, function);
            }
        }
        MapMethods.checkUpdate(self, false);
        Objects.requireNonNull(function);
        boolean isDirect = Originals.updatesDirectly(self);
        V old = valueOf(self, kind, key, isDirect);
        if (isSettled(kind, old)) {
            return old;
        }
        if (self instanceof ConcurrentMap) {
            return ConcurrentUpdate.run((ConcurrentMap<K, V>) self, kind, key, old, given, function);
        }
        int stamp = self instanceof IdentityHashMap ? -1 : Changes.stampOf(self);
        V value = newValue(kind, key, old, given, function);
        if (stamp != -1) {
            Changes.check(self, stamp);
        }
        if (value != null) {
            Originals.put(self, key, value, isDirect);
        } else if (old != null || kind != IF_ABSENT && !isEmptyTree(self) && Originals.containsKey(self, key, isDirect)) {
            Originals.remove(self, key, isDirect);
        }
        return value;
    }

    static boolean isSettled(int kind, Object old) {
        return kind == (old == null ? IF_PRESENT : IF_ABSENT);
    }

    /** In a LinkedHashMap a look at a null value must not count as an access. */
    private static <V> V valueOf(Map<?, V> map, int kind, Object key, boolean isDirect) {
        boolean isNull = map instanceof LinkedHashMap ? MapMethods.holds(map, key, null, true) : kind != IF_PRESENT && isEmptyTree(map);
        return isNull ? null : Originals.get(map, key, isDirect);
    }

    /** An empty TreeMap checks a key only when it stores it. */
    private static boolean isEmptyTree(Map<?, ?> map) {
        return map instanceof TreeMap && Originals.size(map) == 0;
    }

    /** Calls the function according to kind. Wrapping the functions in a common type would cost a class for each kind. */
    @SuppressWarnings("unchecked")
    static <K, V> V newValue(int kind, K key, V old, V given, Object function) {
        if (kind == IF_ABSENT) {
            return ((Function<K, V>) function).apply(key);
        }
        if (kind == MERGE) {
            return old == null ? given : ((BiFunction<V, V, V>) function).apply(old, given);
        }
        return ((BiFunction<K, V, V>) function).apply(key, old);
    }
}
