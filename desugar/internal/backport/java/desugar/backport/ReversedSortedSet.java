package desugar.backport;

import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.SortedSet;

/** The live view of SortedSet.reversed, for a set that is not navigable. */
final class ReversedSortedSet<E> extends AbstractSet<E> implements SortedSet<E> {
    private final SortedSet<E> base;
    private final DescendingRange<E> range;

    ReversedSortedSet(SortedSet<E> base, DescendingRange<E> range) {
        this.base = base;
        this.range = range;
    }

    @Override
    public SortedSet<E> reversed() {
        return range.isWhole() ? base : new ReversedSortedSet<E>(this, DescendingRange.<E>whole(range.order));
    }

    @Override
    public Iterator<E> iterator() {
        return range.within(base, new Backwards<E>(base, false));
    }

    @Override
    public int size() {
        return range.isWhole() ? base.size() : range.count(base);
    }

    @Override
    public boolean contains(Object element) {
        return range.has(element) && base.contains(element);
    }

    @Override
    public boolean add(E element) {
        return base.add(range.require(element));
    }

    @Override
    public boolean remove(Object element) {
        return range.has(element) && base.remove(element);
    }

    @Override
    public Comparator<? super E> comparator() {
        return range.order;
    }

    @Override
    public E first() {
        return range.isWhole() ? base.last() : iterator().next();
    }

    @Override
    public E last() {
        return range.isWhole() ? base.first() : Sequences.last(iterator());
    }

    @Override
    public SortedSet<E> headSet(E to) {
        return new ReversedSortedSet<E>(base, range.to(to));
    }

    @Override
    public SortedSet<E> tailSet(E from) {
        return new ReversedSortedSet<E>(base, range.from(from));
    }

    @Override
    public SortedSet<E> subSet(E from, E to) {
        return new ReversedSortedSet<E>(base, range.between(from, to));
    }
}
