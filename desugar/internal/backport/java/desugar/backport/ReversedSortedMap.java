package desugar.backport;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/** The live view of SortedMap.reversed, for a map that is not navigable. */
final class ReversedSortedMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
    final SortedMap<K, V> base;
    final DescendingRange<K> range;

    ReversedSortedMap(SortedMap<K, V> base, DescendingRange<K> range) {
        this.base = base;
        this.range = range;
    }

    @Override
    public SortedMap<K, V> reversed() {
        return range.isWhole() ? base : new ReversedSortedMap<K, V>(this, DescendingRange.<K>whole(range.order));
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new Entries();
    }

    @Override
    public boolean containsKey(Object key) {
        return range.has(key) && base.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return range.has(key) ? base.get(key) : null;
    }

    @Override
    public V put(K key, V value) {
        return base.put(range.require(key), value);
    }

    @Override
    public V remove(Object key) {
        return range.has(key) ? base.remove(key) : null;
    }

    @Override
    public Comparator<? super K> comparator() {
        return range.order;
    }

    @Override
    public K firstKey() {
        return range.isWhole() ? base.lastKey() : keySet().iterator().next();
    }

    @Override
    public K lastKey() {
        return range.isWhole() ? base.firstKey() : Sequences.last(keySet().iterator());
    }

    @Override
    public SortedMap<K, V> headMap(K to) {
        return new ReversedSortedMap<K, V>(base, range.to(to));
    }

    @Override
    public SortedMap<K, V> tailMap(K from) {
        return new ReversedSortedMap<K, V>(base, range.from(from));
    }

    @Override
    public SortedMap<K, V> subMap(K from, K to) {
        return tailMap(from).headMap(to);
    }

    final class Entries extends AbstractSet<Map.Entry<K, V>> {
        @Override
        public Iterator<Map.Entry<K, V>> iterator() {
            return range.within(base.keySet(), new Backwards<Map.Entry<K, V>>(base.entrySet(), false));
        }

        @Override
        public int size() {
            return range.isWhole() ? base.size() : range.count(base.keySet());
        }
    }
}
