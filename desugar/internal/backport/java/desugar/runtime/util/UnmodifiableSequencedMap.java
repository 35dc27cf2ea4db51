package desugar.runtime.util;

import desugar.backport.ReadOnlyMap;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The view of Collections.unmodifiableSequencedMap. It is serialized, so its name and fields must stay. */
@SuppressWarnings("serial")
public final class UnmodifiableSequencedMap<K, V> extends ReadOnlyMap<K, V> implements SequencedMap<K, V>, Serializable {
    private static final long serialVersionUID = 1;

    private final java.util.SequencedMap<K, V> wrapped;
    private final Map<K, V> readOnly;

    public UnmodifiableSequencedMap(Map<K, V> wrapped) {
        this.wrapped = (java.util.SequencedMap<K, V>) wrapped;
        readOnly = Collections.unmodifiableMap(wrapped);
    }

    @Override
    public Map<K, V> reversed() {
        return new UnmodifiableSequencedMap<K, V>(wrapped.reversed());
    }

    @Override
    public Map.Entry<K, V> pollFirstEntry() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Map.Entry<K, V> pollLastEntry() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int size() {
        return readOnly.size();
    }

    @Override
    public boolean containsKey(Object key) {
        return readOnly.containsKey(key);
    }

    @Override
    public boolean containsValue(Object value) {
        return readOnly.containsValue(value);
    }

    @Override
    public V get(Object key) {
        return readOnly.get(key);
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        return readOnly.getOrDefault(key, fallback);
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        readOnly.forEach(action);
    }

    @Override
    public Set<K> keySet() {
        return readOnly.keySet();
    }

    @Override
    public Collection<V> values() {
        return readOnly.values();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return readOnly.entrySet();
    }

    @Override
    public boolean equals(Object other) {
        return readOnly.equals(other);
    }

    @Override
    public int hashCode() {
        return readOnly.hashCode();
    }

    @Override
    public String toString() {
        return readOnly.toString();
    }
}
