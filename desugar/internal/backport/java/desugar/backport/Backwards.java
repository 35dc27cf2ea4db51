package desugar.backport;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;

/** Goes from the end of a collection that can only be iterated from its start. */
final class Backwards<E> implements Iterator<E> {
    private final Collection<?> base;
    private final boolean givesValues;
    private final Object[] elements;
    private int left;
    private boolean mayRemove;

    /** The base's own iterator, which takes a step for each of ours, and fails if the base has changed. */
    private Iterator<?> witness;

    /** With givesValues, the base is a set of entries. */
    Backwards(Collection<?> base, boolean givesValues) {
        this.base = base;
        this.givesValues = givesValues;
        elements = base.toArray();
        left = elements.length;
        witness = base.iterator();
    }

    @Override
    public boolean hasNext() {
        return left > 0;
    }

    @Override
    @SuppressWarnings("unchecked")
    public E next() {
        if (left == 0 || witness.hasNext()) {
            witness.next();
        }
        if (left == 0) {
            throw new NoSuchElementException();
        }
        mayRemove = true;
        Object element = elements[--left];
        return (E) (givesValues ? ((Map.Entry<?, ?>) element).getValue() : element);
    }

    /** Goes through an iterator, as the JDK's view does, and not through the base's remove. */
    @Override
    public void remove() {
        if (!mayRemove) {
            throw new IllegalStateException();
        }
        try {
            witness.next();
        } catch (NoSuchElementException atItsEnd) {
            // It has looked for a change all the same.
        }
        Iterator<?> cursor = base.iterator();
        for (int i = 0; i <= left; i++) {
            cursor.next();
        }
        cursor.remove();
        witness = base.iterator();
        mayRemove = false;
    }
}
