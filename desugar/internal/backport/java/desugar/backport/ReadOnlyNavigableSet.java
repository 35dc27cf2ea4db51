package desugar.backport;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The view of Collections.unmodifiableNavigableSet. It is serialized, so its name and field must stay. */
@SuppressWarnings("serial")
final class ReadOnlyNavigableSet<E> extends ReadOnlyCollection<E> implements NavigableSet<E>, Serializable {
    private static final long serialVersionUID = 1;

    private final NavigableSet<E> set;

    ReadOnlyNavigableSet(NavigableSet<E> set) {
        this.set = set;
    }

    @Override
    public int size() {
        return set.size();
    }

    @Override
    public boolean isEmpty() {
        return set.isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return set.contains(element);
    }

    @Override
    public boolean containsAll(Collection<?> elements) {
        return set.containsAll(elements);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        set.forEach(action);
    }

    @Override
    public Spliterator<E> spliterator() {
        return set.spliterator();
    }

    @Override
    public Stream<E> stream() {
        return set.stream();
    }

    @Override
    public Stream<E> parallelStream() {
        return set.parallelStream();
    }

    @Override
    public String toString() {
        return set.toString();
    }

    @Override
    public Object[] toArray() {
        return set.toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return set.toArray(array);
    }

    @Override
    public int hashCode() {
        return set.hashCode();
    }

    @Override
    public Comparator<? super E> comparator() {
        return set.comparator();
    }

    @Override
    public E first() {
        return set.first();
    }

    @Override
    public E last() {
        return set.last();
    }

    @Override
    public E lower(E element) {
        return set.lower(element);
    }

    @Override
    public E floor(E element) {
        return set.floor(element);
    }

    @Override
    public E ceiling(E element) {
        return set.ceiling(element);
    }

    @Override
    public E higher(E element) {
        return set.higher(element);
    }

    @Override
    public boolean equals(Object other) {
        return other == this || set.equals(other);
    }

    @Override
    public Iterator<E> iterator() {
        return Collections.unmodifiableSet(set).iterator();
    }

    @Override
    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    @Override
    public SortedSet<E> subSet(E from, E to) {
        return Collections.unmodifiableSortedSet(set.subSet(from, to));
    }

    @Override
    public SortedSet<E> headSet(E to) {
        return Collections.unmodifiableSortedSet(set.headSet(to));
    }

    @Override
    public SortedSet<E> tailSet(E from) {
        return Collections.unmodifiableSortedSet(set.tailSet(from));
    }

    @Override
    public NavigableSet<E> descendingSet() {
        return new ReadOnlyNavigableSet<E>(set.descendingSet());
    }

    @Override
    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return new ReadOnlyNavigableSet<E>(set.subSet(from, withFrom, to, withTo));
    }

    @Override
    public NavigableSet<E> headSet(E to, boolean withTo) {
        return new ReadOnlyNavigableSet<E>(set.headSet(to, withTo));
    }

    @Override
    public NavigableSet<E> tailSet(E from, boolean withFrom) {
        return new ReadOnlyNavigableSet<E>(set.tailSet(from, withFrom));
    }

    @Override
    public E pollFirst() {
        throw new UnsupportedOperationException();
    }

    @Override
    public E pollLast() {
        throw new UnsupportedOperationException();
    }
}
