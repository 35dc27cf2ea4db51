package desugar.backport;

import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** The methods for the two ends of deques, sets and maps. The last element of a linked set or map can only be found by iterating. */
@Backports
final class Sequences {
    /** Leaves the iterator where it can remove the element. */
    static <E> E last(Iterator<E> cursor) {
        E element = cursor.next();
        while (cursor.hasNext()) {
            element = cursor.next();
        }
        return element;
    }

    /** Returns the set's own element that equals the given one, since moving an element must not replace it. */
    static <E> E held(Set<E> set, E element) {
        if (element != null && set.contains(element)) {
            for (E candidate : set) {
                if (element.equals(candidate)) {
                    return candidate;
                }
            }
        }
        return element;
    }

    /** A subclass may do more in clear, and the JDK does not call that to move an element. */
    static void empty(Set<?> set) {
        for (Iterator<?> cursor = set.iterator(); cursor.hasNext();) {
            cursor.next();
            cursor.remove();
        }
    }

    static <K, V> Map.Entry<K, V> end(Map<K, V> map, boolean isLast, boolean removes) {
        Iterator<Map.Entry<K, V>> cursor = map.entrySet().iterator();
        if (!cursor.hasNext()) {
            return null;
        }
        Map.Entry<K, V> entry = isLast ? last(cursor) : cursor.next();
        Map.Entry<K, V> snapshot = new ImmutableEntry<K, V>(entry.getKey(), entry.getValue());
        if (removes) {
            cursor.remove();
        }
        return snapshot;
    }
}

@Backports(Deque.class)
final class DequeEnds {
    public static <E> Deque<E> reversed(Deque<E> self) {
        return new ReversedDeque<E>(self);
    }
}

@Backports(SortedSet.class)
final class SortedSetEnds {
    public static <E> void addFirst(SortedSet<E> self, E element) {
        throw new UnsupportedOperationException();
    }

    public static <E> void addLast(SortedSet<E> self, E element) {
        throw new UnsupportedOperationException();
    }

    public static <E> E getFirst(SortedSet<E> self) {
        return self.first();
    }

    public static <E> E removeFirst(SortedSet<E> self) {
        if (self instanceof NavigableSet) {
            return NavigableSetEnds.removeFirst((NavigableSet<E>) self);
        }
        E element = self.first();
        self.remove(element);
        return element;
    }

    public static <E> E getLast(SortedSet<E> self) {
        return self.last();
    }

    public static <E> E removeLast(SortedSet<E> self) {
        if (self instanceof NavigableSet) {
            return NavigableSetEnds.removeLast((NavigableSet<E>) self);
        }
        E element = self.last();
        self.remove(element);
        return element;
    }
}

@Backports(NavigableSet.class)
final class NavigableSetEnds {
    public static <E> E removeFirst(NavigableSet<E> self) {
        if (self.isEmpty()) {
            throw new NoSuchElementException();
        }
        return self.pollFirst();
    }

    public static <E> E removeLast(NavigableSet<E> self) {
        if (self.isEmpty()) {
            throw new NoSuchElementException();
        }
        return self.pollLast();
    }

    public static <E> NavigableSet<E> reversed(NavigableSet<E> self) {
        return self.descendingSet();
    }
}

@Backports(LinkedHashSet.class)
final class LinkedSetEnds {
    public static <E> E getFirst(LinkedHashSet<E> self) {
        return self.iterator().next();
    }

    public static <E> E getLast(LinkedHashSet<E> self) {
        return Sequences.last(self.iterator());
    }

    public static <E> E removeFirst(LinkedHashSet<E> self) {
        Iterator<E> cursor = self.iterator();
        E element = cursor.next();
        cursor.remove();
        return element;
    }

    public static <E> E removeLast(LinkedHashSet<E> self) {
        Iterator<E> cursor = self.iterator();
        E element = Sequences.last(cursor);
        cursor.remove();
        return element;
    }

    public static <E> void addFirst(LinkedHashSet<E> self, E element) {
        E held = Sequences.held(self, element);
        List<E> others = new ArrayList<E>(self);
        Sequences.empty(self);
        Originals.add(self, held);
        for (E other : others) {
            Originals.add(self, other);
        }
    }

    public static <E> void addLast(LinkedHashSet<E> self, E element) {
        E held = Sequences.held(self, element);
        Originals.remove(self, held);
        Originals.add(self, held);
    }
}

@Backports(SortedMap.class)
final class SortedMapEnds {
    public static <K, V> V putFirst(SortedMap<K, V> self, K key, V value) {
        throw new UnsupportedOperationException();
    }

    public static <K, V> V putLast(SortedMap<K, V> self, K key, V value) {
        throw new UnsupportedOperationException();
    }

    public static <K, V> Map.Entry<K, V> firstEntry(SortedMap<K, V> self) {
        return Sequences.end(self, false, false);
    }

    public static <K, V> Map.Entry<K, V> lastEntry(SortedMap<K, V> self) {
        return Sequences.end(self, true, false);
    }

    public static <K, V> Map.Entry<K, V> pollFirstEntry(SortedMap<K, V> self) {
        return Sequences.end(self, false, true);
    }

    public static <K, V> Map.Entry<K, V> pollLastEntry(SortedMap<K, V> self) {
        return Sequences.end(self, true, true);
    }
}

@Backports(NavigableMap.class)
final class NavigableMapEnds {
    public static <K, V> NavigableMap<K, V> reversed(NavigableMap<K, V> self) {
        return self.descendingMap();
    }
}

@Backports(LinkedHashMap.class)
final class LinkedMapEnds {
    public static <K, V> Map.Entry<K, V> firstEntry(LinkedHashMap<K, V> self) {
        return Sequences.end(self, false, false);
    }

    public static <K, V> Map.Entry<K, V> lastEntry(LinkedHashMap<K, V> self) {
        return Sequences.end(self, true, false);
    }

    public static <K, V> Map.Entry<K, V> pollFirstEntry(LinkedHashMap<K, V> self) {
        return Sequences.end(self, false, true);
    }

    public static <K, V> Map.Entry<K, V> pollLastEntry(LinkedHashMap<K, V> self) {
        return Sequences.end(self, true, true);
    }

    public static <K, V> V putFirst(LinkedHashMap<K, V> self, K key, V value) {
        K held = Sequences.held(self.keySet(), key);
        Map<K, V> others = new LinkedHashMap<K, V>(self);
        V old = others.remove(held);
        Sequences.empty(self.keySet());
        Originals.put(self, held, value);
        for (Map.Entry<K, V> other : others.entrySet()) {
            Originals.put(self, other.getKey(), other.getValue());
        }
        return old;
    }

    public static <K, V> V putLast(LinkedHashMap<K, V> self, K key, V value) {
        K held = Sequences.held(self.keySet(), key);
        V old = Originals.remove(self, held);
        Originals.put(self, held, value);
        return old;
    }
}
