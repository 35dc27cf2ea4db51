package desugar.backport;

import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

@Backports(Collections.class)
final class CollectionsMethods {
    public static <E> Iterator<E> emptyIterator() {
        return emptyListIterator();
    }

    @SuppressWarnings("unchecked")
    public static <E> ListIterator<E> emptyListIterator() {
        return (ListIterator<E>) EmptyCursor.INSTANCE;
    }

    public static <E> Enumeration<E> emptyEnumeration() {
        return Collections.enumeration(Collections.<E>emptySet());
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException("Map is non-empty");
        }
        return new SetFromMap<E>(map);
    }

    public static <E> SortedSet<E> emptySortedSet() {
        return Collections.unmodifiableSortedSet(new TreeSet<E>());
    }

    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return Collections.unmodifiableSortedMap(new TreeMap<K, V>());
    }

    public static <E> NavigableSet<E> emptyNavigableSet() {
        return new ReadOnlyNavigableSet<E>(new TreeSet<E>());
    }

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return new ReadOnlyNavigableMap<K, V>(new TreeMap<K, V>());
    }

    public static <E> NavigableSet<E> unmodifiableNavigableSet(NavigableSet<E> set) {
        return set instanceof ReadOnlyNavigableSet ? set : new ReadOnlyNavigableSet<E>(Objects.requireNonNull(set));
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, V> map) {
        return map instanceof ReadOnlyNavigableMap ? map : new ReadOnlyNavigableMap<K, V>(Objects.requireNonNull(map));
    }

    static final class EmptyCursor implements ListIterator<Object> {
        static final ListIterator<?> INSTANCE = new EmptyCursor();

        @Override
        public boolean hasNext() {
            return false;
        }

        @Override
        public Object next() {
            throw new NoSuchElementException();
        }

        @Override
        public boolean hasPrevious() {
            return false;
        }

        @Override
        public Object previous() {
            throw new NoSuchElementException();
        }

        @Override
        public int nextIndex() {
            return 0;
        }

        @Override
        public int previousIndex() {
            return -1;
        }

        @Override
        public void remove() {
            throw new IllegalStateException();
        }

        @Override
        public void set(Object element) {
            throw new IllegalStateException();
        }

        @Override
        public void add(Object element) {
            throw new UnsupportedOperationException();
        }
    }
}
