package desugar.backport;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * Calls that bypass a subclass's overrides. Where a class of the JDK has its own code for a newer method, that does
 * not call the older ones, so a subclass's get may well call computeIfAbsent.
 * A parameter isDirect is false where the JDK uses the interface's default, which does call the overrides.
 */
@Backports
@SuppressWarnings("unchecked")
final class Originals {
    static <V> V get(Map<?, V> map, Object key, boolean isDirect) {
        Object original = isDirect && !isPlain(map) ? Original.GET.select(map) : null;
        return original == null ? map.get(key) : (V) Original.GET.call(original, map, key);
    }

    static boolean containsKey(Map<?, ?> map, Object key, boolean isDirect) {
        Object original = isDirect && !isPlain(map) ? Original.CONTAINS_KEY.select(map) : null;
        return original == null ? map.containsKey(key) : (Boolean) Original.CONTAINS_KEY.call(original, map, key);
    }

    static <K, V> V put(Map<K, V> map, K key, V value, boolean isDirect) {
        Object original = isDirect && !isPlain(map) ? Original.PUT.select(map) : null;
        return original == null ? map.put(key, value) : (V) Original.PUT.call(original, map, key, value);
    }

    static <V> V remove(Map<?, V> map, Object key, boolean isDirect) {
        Object original = isDirect && !isPlain(map) ? Original.REMOVE_KEY.select(map) : null;
        return original == null ? map.remove(key) : (V) Original.REMOVE_KEY.call(original, map, key);
    }

    static <K, V> Set<Map.Entry<K, V>> entrySet(Map<K, V> map, boolean isDirect) {
        Object original = isDirect && !isPlain(map) ? Original.ENTRY_SET.select(map) : null;
        return original == null ? map.entrySet() : (Set<Map.Entry<K, V>>) Original.ENTRY_SET.call(original, map);
    }

    static int size(Map<?, ?> map) {
        Object original = !isPlain(map) ? Original.SIZE.select(map) : null;
        return original == null ? map.size() : (Integer) Original.SIZE.call(original, map);
    }

    static <K, V> V putIfAbsent(ConcurrentMap<K, V> map, K key, V value) {
        Object original = !isPlain(map) ? Original.PUT_IF_ABSENT.select(map) : null;
        return original == null ? map.putIfAbsent(key, value) : (V) Original.PUT_IF_ABSENT.call(original, map, key, value);
    }

    static <K, V> boolean replace(ConcurrentMap<K, V> map, K key, V expected, V value) {
        Object original = !isPlain(map) ? Original.REPLACE.select(map) : null;
        return original == null ? map.replace(key, expected, value) : (Boolean) Original.REPLACE.call(original, map, key, expected, value);
    }

    static boolean removeEntry(ConcurrentMap<?, ?> map, Object key, Object value) {
        Object original = !isPlain(map) ? Original.REMOVE_ENTRY.select(map) : null;
        return original == null ? map.remove(key, value) : (Boolean) Original.REMOVE_ENTRY.call(original, map, key, value);
    }

    static <E> Iterator<E> iterator(Iterable<E> elements) {
        Object original = Original.ITERATOR.select(elements);
        return original == null ? elements.iterator() : (Iterator<E>) Original.ITERATOR.call(original, elements);
    }

    static <E> boolean add(Set<E> set, E element) {
        Object original = Original.ADD.select(set);
        return original == null ? set.add(element) : (Boolean) Original.ADD.call(original, set, element);
    }

    static boolean remove(Set<?> set, Object element) {
        Object original = Original.REMOVE.select(set);
        return original == null ? set.remove(element) : (Boolean) Original.REMOVE.call(original, set, element);
    }

    static boolean removeAll(Collection<?> collection, Collection<?> doomed) {
        Object original = Original.REMOVE_ALL.select(collection);
        return original == null ? collection.removeAll(doomed) : (Boolean) Original.REMOVE_ALL.call(original, collection, doomed);
    }

    static int size(List<?> list) {
        Object original = list.getClass() != ArrayList.class ? Original.SIZE.select(list) : null;
        return original == null ? list.size() : (Integer) Original.SIZE.call(original, list);
    }

    static <E> E get(List<E> list, int index) {
        Object original = list.getClass() != ArrayList.class ? Original.GET_AT.select(list) : null;
        return original == null ? list.get(index) : (E) Original.GET_AT.call(original, list, index);
    }

    static <E> E set(List<E> list, int index, E element) {
        Object original = list.getClass() != ArrayList.class ? Original.SET_AT.select(list) : null;
        return original == null ? list.set(index, element) : (E) Original.SET_AT.call(original, list, index, element);
    }

    static <E> E removeAt(List<E> list, int index) {
        Object original = list.getClass() != ArrayList.class ? Original.REMOVE_AT.select(list) : null;
        return original == null ? list.remove(index) : (E) Original.REMOVE_AT.call(original, list, index);
    }

    static <E> ListIterator<E> listIterator(List<E> list, int index) {
        Object original = Original.LIST_ITERATOR.select(list);
        return original == null ? list.listIterator(index) : (ListIterator<E>) Original.LIST_ITERATOR.call(original, list, index);
    }

    static int read(ByteArrayInputStream in, byte[] bytes, int offset, int length) {
        Object original = Original.READ.select(in);
        return original == null ? in.read(bytes, offset, length) : (Integer) Original.READ.call(original, in, bytes, offset, length);
    }

    static Object[] toArray(List<?> list) {
        Object[] elements = new Object[size(list)];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = get(list, i);
        }
        return elements;
    }

    /** Tells whether the JDK has its own code for the updates of a map. A skip list is named by its interfaces, as Java 5 lacks it. */
    static boolean updatesDirectly(Map<?, ?> map) {
        return map instanceof HashMap || map instanceof TreeMap || map instanceof Hashtable || map instanceof ConcurrentHashMap
                || map instanceof ConcurrentMap && map instanceof SortedMap;
    }

    private static boolean isPlain(Map<?, ?> map) {
        return map.getClass() == HashMap.class || map.getClass() == LinkedHashMap.class || map.getClass() == ConcurrentHashMap.class;
    }
}
