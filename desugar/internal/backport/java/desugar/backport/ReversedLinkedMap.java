package desugar.backport;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The live view of LinkedHashMap.reversed. It has the methods of SequencedMap, which it cannot implement. */
final class ReversedLinkedMap<K, V> extends AbstractMap<K, V> {
    private final LinkedHashMap<K, V> base;

    ReversedLinkedMap(LinkedHashMap<K, V> base) {
        this.base = base;
    }

    @Override
    public int size() {
        return base.size();
    }

    @Override
    public boolean containsKey(Object key) {
        return base.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return base.get(key);
    }

    @Override
    public V put(K key, V value) {
        return base.put(key, value);
    }

    @Override
    public V remove(Object key) {
        return base.remove(key);
    }

    @Override
    public boolean containsValue(Object value) {
        return base.containsValue(value);
    }

    @Override
    public void clear() {
        base.clear();
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> entries) {
        base.putAll(entries);
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        return base.getOrDefault(key, fallback);
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return base.putIfAbsent(key, value);
    }

    @Override
    public boolean remove(Object key, Object value) {
        return base.remove(key, value);
    }

    @Override
    public V replace(K key, V value) {
        return base.replace(key, value);
    }

    @Override
    public boolean replace(K key, V expected, V value) {
        return base.replace(key, expected, value);
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return base.computeIfAbsent(key, function);
    }

    @Override
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return base.computeIfPresent(key, function);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return base.compute(key, function);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return base.merge(key, value, function);
    }

    @Override
    public Set<K> keySet() {
        return new SequencedView.OfSet<K>(base.keySet(), null, true);
    }

    @Override
    public Collection<V> values() {
        return new SequencedView.OfValues<V>(base, null, true);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new SequencedView.OfSet<Map.Entry<K, V>>(base.entrySet(), null, true);
    }

    public Map<K, V> reversed() {
        return base;
    }

    public Set<K> sequencedKeySet() {
        return keySet();
    }

    public Collection<V> sequencedValues() {
        return values();
    }

    public Set<Map.Entry<K, V>> sequencedEntrySet() {
        return entrySet();
    }

    public Map.Entry<K, V> firstEntry() {
        return base.lastEntry();
    }

    public Map.Entry<K, V> lastEntry() {
        return base.firstEntry();
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return base.pollLastEntry();
    }

    public Map.Entry<K, V> pollLastEntry() {
        return base.pollFirstEntry();
    }

    public V putFirst(K key, V value) {
        return base.putLast(key, value);
    }

    public V putLast(K key, V value) {
        return base.putFirst(key, value);
    }
}
