package desugar.backport;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The map of Map.of, in the order of its arguments. */
@SuppressWarnings("serial")
final class ImmutableMap<K, V> extends ReadOnlyMap<K, V> implements Serializable {
    private static final Map<Object, Object> EMPTY = new ImmutableMap<Object, Object>(new Object[0]);

    private final ImmutableSet<K> keys;
    private final Map.Entry<?, ?>[] entries;

    private ImmutableMap(Object[] pairs) {
        entries = new Map.Entry<?, ?>[pairs.length / 2];
        Object[] keyArray = new Object[entries.length];
        Object[] valueArray = new Object[entries.length];
        for (int i = 0; i < entries.length; i++) {
            keyArray[i] = pairs[2 * i];
            valueArray[i] = pairs[2 * i + 1];
            entries[i] = new ImmutableEntry<Object, Object>(keyArray[i], valueArray[i]);
        }
        keys = new ImmutableSet<K>(keyArray, valueArray);
    }

    /** Takes keys and values in turn. */
    @SuppressWarnings("unchecked")
    static <K, V> Map<K, V> ofPairs(Object... pairs) {
        return pairs.length == 0 ? (Map<K, V>) EMPTY : new ImmutableMap<K, V>(pairs);
    }

    @Override
    @SuppressWarnings("unchecked")
    public V get(Object key) {
        int index = keys.indexOf(key);
        return index < 0 ? null : (V) entries[index].getValue();
    }

    @Override
    public int size() {
        return entries.length;
    }

    @Override
    public boolean containsKey(Object key) {
        return keys.contains(key);
    }

    @Override
    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    /** The JDK's view refuses null, and changes that would change nothing, only if the map has exactly one entry. */
    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return entries.length == 1 ? ImmutableSet.<Map.Entry<K, V>>wrap((Object[]) entries) : new Entries<Map.Entry<K, V>>(entries);
    }

    Object writeReplace() {
        return Collections.unmodifiableMap(new LinkedHashMap<K, V>(this));
    }

    static final class Entries<E> extends AbstractSet<E> {
        final Object[] entries;

        Entries(Object[] entries) {
            this.entries = entries;
        }

        @Override
        public int size() {
            return entries.length;
        }

        @Override
        public Iterator<E> iterator() {
            return new ImmutableSet.Cursor<E>(entries);
        }
    }
}
