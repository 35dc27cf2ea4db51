package desugar.backport;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** The passes widen a SequencedSet, SequencedMap or SequencedCollection to the older type that these backports return. */
@Backports({LinkedHashMap.class, SortedMap.class})
final class SequencedViews {
    public static <K, V> Set<K> sequencedKeySet(Map<K, V> self) {
        return new SequencedView.OfSet<K>(self.keySet(), self instanceof NavigableMap ? descending(self).keySet() : null, false);
    }

    public static <K, V> Collection<V> sequencedValues(Map<K, V> self) {
        return new SequencedView.OfValues<V>(self, self instanceof NavigableMap ? descending(self).values() : null, false);
    }

    public static <K, V> Set<Map.Entry<K, V>> sequencedEntrySet(Map<K, V> self) {
        return new SequencedView.OfSet<Map.Entry<K, V>>(self.entrySet(), self instanceof NavigableMap ? descending(self).entrySet() : null, false);
    }

    private static <K, V> Map<K, V> descending(Map<K, V> map) {
        return ((NavigableMap<K, V>) map).descendingMap();
    }
}

@Backports({LinkedList.class, LinkedHashSet.class, LinkedHashMap.class, SortedSet.class, SortedMap.class})
final class Reversals {
    public static <E> LinkedList<E> reversed(LinkedList<E> self) {
        return new ReversedLinkedList<E>(self);
    }

    public static <E> Set<E> reversed(LinkedHashSet<E> self) {
        return new ReversedLinkedSet<E>(self);
    }

    public static <K, V> Map<K, V> reversed(LinkedHashMap<K, V> self) {
        return new ReversedLinkedMap<K, V>(self);
    }

    public static <E> SortedSet<E> reversed(SortedSet<E> self) {
        if (self instanceof NavigableSet) {
            return ((NavigableSet<E>) self).descendingSet();
        }
        return new ReversedSortedSet<E>(self, DescendingRange.<E>whole(self.comparator()));
    }

    public static <K, V> SortedMap<K, V> reversed(SortedMap<K, V> self) {
        if (self instanceof NavigableMap) {
            return ((NavigableMap<K, V>) self).descendingMap();
        }
        return new ReversedSortedMap<K, V>(self, DescendingRange.<K>whole(self.comparator()));
    }
}
