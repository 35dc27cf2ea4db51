package desugar.runtime.util;

import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A sequenced collection that leaves the methods of Collection to another, except for those that add. */
abstract class ForwardingSequence<E> implements SequencedCollection<E> {
    abstract Collection<E> base();

    @Override
    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int size() {
        return base().size();
    }

    @Override
    public boolean isEmpty() {
        return base().isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return base().contains(element);
    }

    @Override
    public boolean containsAll(Collection<?> elements) {
        return base().containsAll(elements);
    }

    @Override
    public Iterator<E> iterator() {
        return base().iterator();
    }

    @Override
    public Object[] toArray() {
        return base().toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return base().toArray(array);
    }

    @Override
    public boolean remove(Object element) {
        return base().remove(element);
    }

    @Override
    public boolean removeAll(Collection<?> elements) {
        return base().removeAll(elements);
    }

    @Override
    public boolean retainAll(Collection<?> elements) {
        return base().retainAll(elements);
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        return base().removeIf(filter);
    }

    @Override
    public void clear() {
        base().clear();
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        base().forEach(action);
    }

    @Override
    public Spliterator<E> spliterator() {
        return base().spliterator();
    }

    @Override
    public Stream<E> stream() {
        return base().stream();
    }

    @Override
    public Stream<E> parallelStream() {
        return base().parallelStream();
    }

    @Override
    public String toString() {
        return base().toString();
    }

    abstract static class OfSet<E> extends ForwardingSequence<E> implements SequencedSet<E> {
        @Override
        public boolean equals(Object other) {
            return other == this || base().equals(other);
        }

        @Override
        public int hashCode() {
            return base().hashCode();
        }
    }
}
