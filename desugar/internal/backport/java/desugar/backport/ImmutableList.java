package desugar.backport;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

/** The list of List.of and Stream.toList. Its sublists and reversals share its array. */
@SuppressWarnings("serial")
final class ImmutableList<E> extends ReadOnlyCollection<E> implements List<E>, RandomAccess, Serializable {
    private static final List<Object> EMPTY = new ImmutableList<Object>(new Object[0], false);

    private final Object[] elements;
    private final int first;
    private final int step;
    private final int size;
    private final boolean allowsNull;
    private final boolean isView;

    /** Keeps the array without copying it. */
    ImmutableList(Object[] elements, boolean allowsNull) {
        this(elements, 0, 1, elements.length, allowsNull, false);
    }

    private ImmutableList(Object[] elements, int first, int step, int size, boolean allowsNull, boolean isView) {
        this.elements = elements;
        this.first = first;
        this.step = step;
        this.size = size;
        this.allowsNull = allowsNull;
        this.isView = isView;
    }

    /** Keeps the array without copying it. */
    @SuppressWarnings("unchecked")
    static <E> List<E> wrap(Object... elements) {
        for (Object element : elements) {
            element.getClass();
        }
        return elements.length == 0 ? (List<E>) EMPTY : new ImmutableList<E>(elements, false);
    }

    static boolean isOwnCopy(Object collection) {
        return collection instanceof ImmutableList && !((ImmutableList<?>) collection).allowsNull && !((ImmutableList<?>) collection).isView;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings("unchecked")
    public E get(int index) {
        if (index >= 0 && index < size) {
            return (E) elements[first + step * index];
        }
        // The JDK has a class for each of these cases.
        String message = "Index " + index + " out of bounds for length " + size;
        if (isView) {
            throw new IndexOutOfBoundsException(message);
        }
        throw allowsNull || size == 0 || size > 2 ? new ArrayIndexOutOfBoundsException(message) : outOfBounds(index);
    }

    private IndexOutOfBoundsException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
    }

    @Override
    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    @Override
    public int indexOf(Object element) {
        return search(element, 0, 1);
    }

    @Override
    public int lastIndexOf(Object element) {
        return search(element, size - 1, -1);
    }

    private int search(Object element, int from, int direction) {
        if (element == null && !allowsNull) {
            throw new NullPointerException();
        }
        for (int i = from; i >= 0 && i < size; i += direction) {
            if (element == null ? get(i) == null : element.equals(get(i))) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public Iterator<E> iterator() {
        return new Cursor<E>(this, 0);
    }

    @Override
    public ListIterator<E> listIterator() {
        return new Cursor<E>(this, 0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > size) {
            throw outOfBounds(index);
        }
        return new Cursor<E>(this, index);
    }

    @Override
    public List<E> subList(int from, int to) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > size) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        return new ImmutableList<E>(elements, first + step * from, step, to - from, allowsNull, true);
    }

    @Override
    public List<E> reversed() {
        return new ImmutableList<E>(elements, first + step * (size - 1), -step, size, allowsNull, true);
    }

    @Override
    public boolean equals(Object other) {
        if (other == this || !(other instanceof List)) {
            return other == this;
        }
        Iterator<?> others = ((List<?>) other).iterator();
        for (int i = 0; i < size; i++) {
            E element = get(i);
            if (!others.hasNext()) {
                return false;
            }
            Object theirs = others.next();
            if (element != theirs && (element == null || !element.equals(theirs))) {
                return false;
            }
        }
        return !others.hasNext();
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < size; i++) {
            hash = 31 * hash + (get(i) == null ? 0 : get(i).hashCode());
        }
        return hash;
    }

    Object writeReplace() {
        return Collections.unmodifiableList(new ArrayList<E>(this));
    }

    @Override
    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> added) {
        throw new UnsupportedOperationException();
    }

    @Override
    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    @Override
    public E removeFirst() {
        throw new UnsupportedOperationException();
    }

    @Override
    public E removeLast() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void sort(Comparator<? super E> order) {
        throw new UnsupportedOperationException();
    }

    static final class Cursor<E> implements ListIterator<E> {
        final List<E> list;
        int index;

        Cursor(List<E> list, int index) {
            this.list = list;
            this.index = index;
        }

        @Override
        public boolean hasNext() {
            return index < list.size();
        }

        @Override
        public E next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return list.get(index++);
        }

        @Override
        public boolean hasPrevious() {
            return index > 0;
        }

        @Override
        public E previous() {
            if (!hasPrevious()) {
                throw new NoSuchElementException();
            }
            return list.get(--index);
        }

        @Override
        public int nextIndex() {
            return index;
        }

        @Override
        public int previousIndex() {
            return index - 1;
        }

        @Override
        public void remove() {
            throw new UnsupportedOperationException();
        }

        @Override
        public void set(E element) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void add(E element) {
            throw new UnsupportedOperationException();
        }
    }
}
