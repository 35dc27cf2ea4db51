package desugar.backport;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;

/** The view of Collections.unmodifiableNavigableMap. It is serialized, so its name and field must stay. */
@SuppressWarnings("serial")
final class ReadOnlyNavigableMap<K, V> extends ReadOnlyMap<K, V> implements NavigableMap<K, V>, Serializable {
    private static final long serialVersionUID = 1;

    private final NavigableMap<K, V> map;

    ReadOnlyNavigableMap(NavigableMap<K, V> map) {
        this.map = map;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return map.get(key);
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        return map.getOrDefault(key, fallback);
    }

    @Override
    public boolean containsValue(Object value) {
        return map.containsValue(value);
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        map.forEach(action);
    }

    @Override
    public int hashCode() {
        return map.hashCode();
    }

    @Override
    public String toString() {
        return map.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other == this || map.equals(other);
    }

    @Override
    public Comparator<? super K> comparator() {
        return map.comparator();
    }

    @Override
    public K firstKey() {
        return map.firstKey();
    }

    @Override
    public K lastKey() {
        return map.lastKey();
    }

    @Override
    public K lowerKey(K key) {
        return map.lowerKey(key);
    }

    @Override
    public K floorKey(K key) {
        return map.floorKey(key);
    }

    @Override
    public K ceilingKey(K key) {
        return map.ceilingKey(key);
    }

    @Override
    public K higherKey(K key) {
        return map.higherKey(key);
    }

    @Override
    public Set<K> keySet() {
        return Collections.unmodifiableMap(map).keySet();
    }

    @Override
    public Collection<V> values() {
        return Collections.unmodifiableMap(map).values();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return Collections.unmodifiableMap(map).entrySet();
    }

    @Override
    public Map.Entry<K, V> firstEntry() {
        return snapshot(map.firstEntry());
    }

    @Override
    public Map.Entry<K, V> lastEntry() {
        return snapshot(map.lastEntry());
    }

    @Override
    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(map.lowerEntry(key));
    }

    @Override
    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(map.floorEntry(key));
    }

    @Override
    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(map.ceilingEntry(key));
    }

    @Override
    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(map.higherEntry(key));
    }

    private Map.Entry<K, V> snapshot(Map.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(entry);
    }

    @Override
    public NavigableSet<K> navigableKeySet() {
        return new ReadOnlyNavigableSet<K>(map.navigableKeySet());
    }

    @Override
    public NavigableSet<K> descendingKeySet() {
        return new ReadOnlyNavigableSet<K>(map.descendingKeySet());
    }

    @Override
    public SortedMap<K, V> subMap(K from, K to) {
        return Collections.unmodifiableSortedMap(map.subMap(from, to));
    }

    @Override
    public SortedMap<K, V> headMap(K to) {
        return Collections.unmodifiableSortedMap(map.headMap(to));
    }

    @Override
    public SortedMap<K, V> tailMap(K from) {
        return Collections.unmodifiableSortedMap(map.tailMap(from));
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return new ReadOnlyNavigableMap<K, V>(map.descendingMap());
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return new ReadOnlyNavigableMap<K, V>(map.subMap(from, withFrom, to, withTo));
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean withTo) {
        return new ReadOnlyNavigableMap<K, V>(map.headMap(to, withTo));
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean withFrom) {
        return new ReadOnlyNavigableMap<K, V>(map.tailMap(from, withFrom));
    }

    @Override
    public Map.Entry<K, V> pollFirstEntry() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Map.Entry<K, V> pollLastEntry() {
        throw new UnsupportedOperationException();
    }
}
