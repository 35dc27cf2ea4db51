package desugar.backport;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * Calls that bypass a subclass's overrides. The newer methods of HashMap, LinkedHashSet and ArrayList
 * do not call the older ones, so a subclass's get may well call computeIfAbsent.
 */
@Backports
@SuppressWarnings("unchecked")
final class Originals {
    static <V> V get(Map<?, V> map, Object key) {
        Object original = isSubclass(map) ? Original.GET.select(map) : null;
        return original == null ? map.get(key) : (V) Original.call(original, map, key);
    }

    static boolean containsKey(Map<?, ?> map, Object key) {
        Object original = isSubclass(map) ? Original.CONTAINS_KEY.select(map) : null;
        return original == null ? map.containsKey(key) : (Boolean) Original.call(original, map, key);
    }

    static <K, V> V put(Map<K, V> map, K key, V value) {
        Object original = isSubclass(map) ? Original.PUT.select(map) : null;
        return original == null ? map.put(key, value) : (V) Original.call(original, map, key, value);
    }

    static <V> V remove(Map<?, V> map, Object key) {
        Object original = isSubclass(map) ? Original.REMOVE_KEY.select(map) : null;
        return original == null ? map.remove(key) : (V) Original.call(original, map, key);
    }

    static <E> boolean add(LinkedHashSet<E> set, E element) {
        Object original = set.getClass() != LinkedHashSet.class ? Original.ADD.select(set) : null;
        return original == null ? set.add(element) : (Boolean) Original.call(original, set, element);
    }

    static boolean remove(LinkedHashSet<?> set, Object element) {
        Object original = set.getClass() != LinkedHashSet.class ? Original.REMOVE.select(set) : null;
        return original == null ? set.remove(element) : (Boolean) Original.call(original, set, element);
    }

    static <E> E set(List<E> list, int index, E element) {
        Object original = list instanceof ArrayList && list.getClass() != ArrayList.class ? Original.SET.select(list) : null;
        return original == null ? list.set(index, element) : (E) Original.call(original, list, index, element);
    }

    private static boolean isSubclass(Map<?, ?> map) {
        return map.getClass() != HashMap.class && map.getClass() != LinkedHashMap.class && map instanceof HashMap;
    }
}
