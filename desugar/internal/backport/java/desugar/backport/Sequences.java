package desugar.backport;

import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.SortedMap;
import java.util.SortedSet;

/** The methods for the two ends of deques, and of sorted sets and maps. */
@Backports
public final class Sequences {
    /** Leaves the iterator where it can remove the element. */
    static <E> E last(Iterator<E> cursor) {
        E element = cursor.next();
        while (cursor.hasNext()) {
            element = cursor.next();
        }
        return element;
    }

    public static <K, V> Map.Entry<K, V> end(Map<K, V> map, boolean isLast, boolean removes) {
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
        return self instanceof LinkedList ? new ReversedLinkedList<E>((LinkedList<E>) self) : new ReversedDeque<E>(self);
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
