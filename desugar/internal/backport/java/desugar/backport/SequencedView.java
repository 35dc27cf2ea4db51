package desugar.backport;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A live view of a collection in either direction. It has the methods of SequencedCollection, which it cannot implement. */
class SequencedView<E> extends AbstractCollection<E> {
    final Collection<E> base;
    /** The base in the other direction, or null if there is no such view. */
    final Collection<E> descending;
    final boolean isReversed;

    SequencedView(Collection<E> base, Collection<E> descending, boolean isReversed) {
        this.base = base;
        this.descending = descending;
        this.isReversed = isReversed;
    }

    private E atEnd(boolean isLast, boolean removes) {
        boolean isFar = isLast != isReversed;
        Iterator<E> cursor = (isFar && descending != null ? descending : base).iterator();
        E element = isFar && descending == null ? Sequences.last(cursor) : cursor.next();
        if (removes) {
            cursor.remove();
        }
        return element;
    }

    public E getFirst() {
        return atEnd(false, false);
    }

    public E getLast() {
        return atEnd(true, false);
    }

    public E removeFirst() {
        return atEnd(false, true);
    }

    public E removeLast() {
        return atEnd(true, true);
    }

    public void addFirst(E element) {
        throw new UnsupportedOperationException();
    }

    public void addLast(E element) {
        throw new UnsupportedOperationException();
    }

    public Collection<E> reversed() {
        return new SequencedView<E>(base, descending, !isReversed);
    }

    @Override
    public Iterator<E> iterator() {
        return !isReversed ? base.iterator() : descending != null ? descending.iterator() : backwards();
    }

    Iterator<E> backwards() {
        return new Backwards<E>(base, false);
    }

    @Override
    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    @Override
    public int size() {
        return base.size();
    }

    @Override
    public boolean contains(Object element) {
        return base.contains(element);
    }

    @Override
    public boolean remove(Object element) {
        return isReversed && !(base instanceof Set) ? super.remove(element) : base.remove(element);
    }

    @Override
    public void clear() {
        base.clear();
    }

    /** Returns the collection with this view's order, or null. Its own bulk methods may hold a lock or be atomic. */
    private Collection<E> direct() {
        return isReversed ? descending : base;
    }

    @Override
    public Object[] toArray() {
        return direct() != null ? direct().toArray() : super.toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return direct() != null ? direct().toArray(array) : super.toArray(array);
    }

    @Override
    public boolean removeAll(Collection<?> elements) {
        return direct() != null ? direct().removeAll(elements) : super.removeAll(elements);
    }

    @Override
    public boolean retainAll(Collection<?> elements) {
        return direct() != null ? direct().retainAll(elements) : super.retainAll(elements);
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        return direct() != null ? direct().removeIf(filter) : super.removeIf(filter);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        if (direct() != null) {
            direct().forEach(action);
        } else {
            super.forEach(action);
        }
    }

    static final class OfValues<V> extends SequencedView<V> {
        private final Map<?, V> map;

        OfValues(Map<?, V> map, Collection<V> descending, boolean isReversed) {
            super(map.values(), descending, isReversed);
            this.map = map;
        }

        @Override
        public Collection<V> reversed() {
            return new OfValues<V>(map, descending, !isReversed);
        }

        /** A copy of the values would miss those that are replaced during the iteration. */
        @Override
        Iterator<V> backwards() {
            return new Backwards<V>(map.entrySet(), true);
        }
    }

    static class OfSet<E> extends SequencedView<E> implements Set<E> {
        OfSet(Collection<E> base, Collection<E> descending, boolean isReversed) {
            super(base, descending, isReversed);
        }

        @Override
        public Set<E> reversed() {
            return new OfSet<E>(base, descending, !isReversed);
        }

        @Override
        public boolean add(E element) {
            return base.add(element);
        }

        @Override
        public boolean equals(Object other) {
            return other == this || base.equals(other);
        }

        @Override
        public int hashCode() {
            return base.hashCode();
        }
    }
}
