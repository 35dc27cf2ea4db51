package desugar.backport;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Goes from the end of a collection that can only be iterated from its start. */
final class Backwards<E> implements Iterator<E> {
    private final Collection<E> base;
    private final Object[] elements;
    private int left;
    private int expectedSize;
    private boolean mayRemove;

    Backwards(Collection<E> base) {
        this.base = base;
        elements = base.toArray();
        left = expectedSize = elements.length;
    }

    @Override
    public boolean hasNext() {
        return left > 0;
    }

    @Override
    @SuppressWarnings("unchecked")
    public E next() {
        checkUnchanged();
        if (left == 0) {
            throw new NoSuchElementException();
        }
        mayRemove = true;
        return (E) elements[--left];
    }

    /** Goes by position, since equal values may come earlier. */
    @Override
    public void remove() {
        if (!mayRemove) {
            throw new IllegalStateException();
        }
        checkUnchanged();
        Iterator<E> cursor = base.iterator();
        for (int i = 0; i <= left; i++) {
            cursor.next();
        }
        cursor.remove();
        expectedSize--;
        mayRemove = false;
    }

    private void checkUnchanged() {
        if (base.size() != expectedSize) {
            throw new ConcurrentModificationException();
        }
    }
}
