package desugar.backport;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The factories of immutable collections. */
@Backports
final class Factories {
    /** The copy is an Object[] whatever the original is. */
    static Object[] copy(Object[] elements) {
        Object[] copy = new Object[elements.length];
        System.arraycopy(elements, 0, copy, 0, copy.length);
        return copy;
    }
}

@Backports(List.class)
final class ListFactories {
    public static <E> List<E> of() {
        return ImmutableList.wrap();
    }

    public static <E> List<E> of(E e1) {
        return ImmutableList.wrap(new Object[] {e1});
    }

    public static <E> List<E> of(E e1, E e2) {
        return ImmutableList.wrap(e1, e2);
    }

    public static <E> List<E> of(E e1, E e2, E e3) {
        return ImmutableList.wrap(e1, e2, e3);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableList.wrap(e1, e2, e3, e4);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableList.wrap(e1, e2, e3, e4, e5);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableList.wrap(e1, e2, e3, e4, e5, e6);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableList.wrap(e1, e2, e3, e4, e5, e6, e7);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableList.wrap(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableList.wrap(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    public static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableList.wrap(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    public static <E> List<E> of(E[] elements) {
        return ImmutableList.wrap(Factories.copy(elements));
    }

    @SuppressWarnings("unchecked")
    public static <E> List<E> copyOf(Collection<? extends E> elements) {
        return ImmutableList.isOwnCopy(elements) ? (List<E>) elements : ImmutableList.<E>wrap(Factories.copy(elements.toArray()));
    }
}

@Backports(Set.class)
final class SetFactories {
    public static <E> Set<E> of() {
        return ImmutableSet.wrap();
    }

    public static <E> Set<E> of(E e1) {
        return ImmutableSet.wrap(new Object[] {e1});
    }

    public static <E> Set<E> of(E e1, E e2) {
        return ImmutableSet.wrap(e1, e2);
    }

    public static <E> Set<E> of(E e1, E e2, E e3) {
        return ImmutableSet.wrap(e1, e2, e3);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4) {
        return ImmutableSet.wrap(e1, e2, e3, e4);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5) {
        return ImmutableSet.wrap(e1, e2, e3, e4, e5);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ImmutableSet.wrap(e1, e2, e3, e4, e5, e6);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ImmutableSet.wrap(e1, e2, e3, e4, e5, e6, e7);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ImmutableSet.wrap(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ImmutableSet.wrap(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    public static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ImmutableSet.wrap(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    public static <E> Set<E> of(E[] elements) {
        return ImmutableSet.wrap(Factories.copy(elements));
    }

    @SuppressWarnings("unchecked")
    public static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return elements instanceof ImmutableSet ? (Set<E>) elements : ImmutableSet.<E>wrap(new LinkedHashSet<E>(elements).toArray());
    }
}

@Backports(Map.class)
final class MapFactories {
    public static <K, V> Map<K, V> of() {
        return ImmutableMap.ofPairs();
    }

    public static <K, V> Map<K, V> of(K k1, V v1) {
        return ImmutableMap.ofPairs(k1, v1);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }

    public static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5,
            K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
    }

    public static <K, V> Map<K, V> ofEntries(Map.Entry<?, ?>[] entries) {
        Object[] pairs = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            pairs[2 * i] = entries[i].getKey();
            pairs[2 * i + 1] = entries[i].getValue();
        }
        return ImmutableMap.ofPairs(pairs);
    }

    @SuppressWarnings("unchecked")
    public static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return map instanceof ImmutableMap ? (Map<K, V>) map : MapFactories.<K, V>ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }

    public static <K, V> Map.Entry<K, V> entry(K key, V value) {
        if (key == null || value == null) {
            throw new NullPointerException();
        }
        return new ImmutableEntry<K, V>(key, value);
    }
}

@Backports(Map.Entry.class)
final class EntryFactories {
    @SuppressWarnings("unchecked")
    public static <K, V> Map.Entry<K, V> copyOf(Map.Entry<? extends K, ? extends V> entry) {
        Map.Entry<K, V> copy = MapFactories.<K, V>entry(entry.getKey(), entry.getValue());
        return entry instanceof ImmutableEntry ? (Map.Entry<K, V>) entry : copy;
    }
}
