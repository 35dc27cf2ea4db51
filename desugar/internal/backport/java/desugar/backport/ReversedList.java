package desugar.backport;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The live view of List.reversed. */
class ReversedList<E> extends AbstractList<E> {
    final List<E> base;

    ReversedList(List<E> base) {
        this.base = base;
    }

    static <E> List<E> of(List<E> base) {
        if (Wrappers.isCopiedOnWrite(base) || Wrappers.isSynchronized(base)) {
            return base instanceof RandomAccess ? new ReversedSharedList.Indexed<E>(base) : new ReversedSharedList<E>(base);
        }
        return base instanceof RandomAccess ? new Indexed<E>(base) : new ReversedList<E>(base);
    }

    /** Returns the base's index of an element. */
    private int mirror(int index) {
        int size = base.size();
        return size - 1 - Objects.checkIndex(index, size);
    }

    /** Returns the base's index of a place between elements. */
    private int mirrorGap(int index) {
        int size = base.size();
        if (index < 0 || index > size) {
            throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        }
        return size - index;
    }

    @Override
    public List<E> reversed() {
        return base;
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
    public E get(int index) {
        return base.get(mirror(index));
    }

    @Override
    public E set(int index, E element) {
        return base.set(mirror(index), element);
    }

    @Override
    public void add(int index, E element) {
        base.add(mirrorGap(index), element);
    }

    @Override
    public E remove(int index) {
        return base.remove(mirror(index));
    }

    @Override
    public void clear() {
        base.clear();
    }

    @Override
    public boolean add(E element) {
        base.add(0, element);
        return true;
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        List<E> added = reverseOf(elements);
        return !added.isEmpty() && base.addAll(0, added);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        int gap = mirrorGap(index);
        List<E> added = reverseOf(elements);
        return !added.isEmpty() && base.addAll(gap, added);
    }

    static <E> List<E> reverseOf(Collection<? extends E> elements) {
        List<E> copy = new ArrayList<E>(elements);
        Collections.reverse(copy);
        return copy;
    }

    @Override
    public Object[] toArray() {
        return reverseOf(base).toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return reverseOf(base).toArray(array);
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        return base.removeIf(filter);
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        base.replaceAll(operator);
    }

    @Override
    public void sort(Comparator<? super E> order) {
        base.sort(Collections.reverseOrder(order));
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return new Cursor<E>(base, base.listIterator(mirrorGap(index)), Wrappers.isCopiedOnWrite(base) ? base.size() : -1);
    }

    @Override
    public List<E> subList(int from, int to) {
        int size = base.size();
        Objects.checkFromToIndex(from, to, size);
        return of(base.subList(size - to, size - from));
    }

    static final class Indexed<E> extends ReversedList<E> implements RandomAccess {
        Indexed(List<E> base) {
            super(base);
        }
    }

    static final class Cursor<E> implements ListIterator<E> {
        final List<E> base;
        final ListIterator<E> cursor;

        /** The size of the snapshot that the cursor reads, or -1 if it reads the list itself. */
        final int snapshotSize;

        Cursor(List<E> base, ListIterator<E> cursor, int snapshotSize) {
            this.snapshotSize = snapshotSize;
            this.base = base;
            this.cursor = cursor;
        }

        @Override
        public boolean hasNext() {
            return cursor.hasPrevious();
        }

        @Override
        public E next() {
            return cursor.previous();
        }

        @Override
        public boolean hasPrevious() {
            return cursor.hasNext();
        }

        @Override
        public E previous() {
            return cursor.next();
        }

        @Override
        public int nextIndex() {
            return (snapshotSize < 0 ? base.size() : snapshotSize) - cursor.nextIndex();
        }

        @Override
        public int previousIndex() {
            return nextIndex() - 1;
        }

        @Override
        public void remove() {
            cursor.remove();
        }

        @Override
        public void set(E element) {
            cursor.set(element);
        }

        @Override
        public void add(E element) {
            cursor.add(element);
            cursor.previous();
        }
    }
}
