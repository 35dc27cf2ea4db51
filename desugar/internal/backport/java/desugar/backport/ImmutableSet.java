package desugar.backport;

import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.NoSuchElementException;
import java.util.Set;

/** The set of Set.of, in the order of its arguments. */
@SuppressWarnings("serial")
final class ImmutableSet<E> extends ReadOnlyCollection<E> implements Set<E>, Serializable {
    private static final Set<Object> EMPTY = new ImmutableSet<Object>(new Object[0], null);

    private final Object[] elements;

    /** A hash table with open addressing. A slot holds an element's index plus one, and at least half of them are 0. */
    private final int[] slots;

    /** Keeps the array without copying it. A map passes its values too, since the first faulty key or value decides what is thrown. */
    ImmutableSet(Object[] elements, Object[] values) {
        int[] table = new int[2 * elements.length + 1];
        this.elements = elements;
        this.slots = table;
        for (int i = 0; i < elements.length; i++) {
            int slot = slotOf(elements[i]);
            if (values != null && values[i] == null) {
                throw new NullPointerException();
            }
            if (table[slot] != 0) {
                throw new IllegalArgumentException((values == null ? "duplicate element: " : "duplicate key: ") + elements[i]);
            }
            table[slot] = i + 1;
        }
    }

    /** Keeps the array without copying it. */
    @SuppressWarnings("unchecked")
    static <E> Set<E> wrap(Object... elements) {
        return elements.length == 0 ? (Set<E>) EMPTY : new ImmutableSet<E>(elements, null);
    }

    private int slotOf(Object element) {
        // Multiplying scatters neighbouring hashes, which would form long runs.
        int slot = (int) ((element.hashCode() * 0x9E3779B9 & 0xFFFFFFFFL) * slots.length >>> 32);
        while (slots[slot] != 0 && !element.equals(elements[slots[slot] - 1])) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }

    int indexOf(Object element) {
        return slots[slotOf(element)] - 1;
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    @Override
    public Iterator<E> iterator() {
        return new Cursor<E>(elements);
    }

    @Override
    public boolean equals(Object other) {
        if (other == this || !(other instanceof Set) || ((Set<?>) other).size() != elements.length) {
            return other == this;
        }
        for (Object element : (Set<?>) other) {
            if (element == null || !contains(element)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Object element : elements) {
            hash += element.hashCode();
        }
        return hash;
    }

    Object writeReplace() {
        return Collections.unmodifiableSet(new LinkedHashSet<E>(this));
    }

    static final class Cursor<E> implements Iterator<E> {
        final Object[] elements;
        int index;

        Cursor(Object[] elements) {
            this.elements = elements;
        }

        @Override
        public boolean hasNext() {
            return index < elements.length;
        }

        @Override
        @SuppressWarnings("unchecked")
        public E next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return (E) elements[index++];
        }

        @Override
        public void remove() {
            throw new UnsupportedOperationException("remove");
        }
    }
}
