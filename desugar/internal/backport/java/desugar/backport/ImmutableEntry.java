package desugar.backport;

import java.util.Map;

/** An entry that belongs to no map. Like the JDK's, it is not serializable. */
final class ImmutableEntry<K, V> implements Map.Entry<K, V> {
    private final K key;
    private final V value;

    ImmutableEntry(K key, V value) {
        this.key = key;
        this.value = value;
    }

    @Override
    public K getKey() {
        return key;
    }

    @Override
    public V getValue() {
        return value;
    }

    @Override
    public V setValue(V replacement) {
        throw new UnsupportedOperationException("not supported");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Map.Entry && same(key, ((Map.Entry<?, ?>) other).getKey()) && same(value, ((Map.Entry<?, ?>) other).getValue());
    }

    private static boolean same(Object a, Object b) {
        return a == null ? b == null : a.equals(b);
    }

    @Override
    public int hashCode() {
        return (key == null ? 0 : key.hashCode()) ^ (value == null ? 0 : value.hashCode());
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
