package desugar.backport;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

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
    public Set<K> keySet() {
        return new SequencedView.OfSet<K>(base.keySet(), null, true);
    }

    @Override
    public Collection<V> values() {
        return new SequencedView<V>(base.values(), null, true);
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
