package desugar.backport;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Bounds in a reversed order. A set or map that is sorted but not navigable has no view that leaves out its lower bound. */
final class DescendingRange<K> {
    private static final Object OPEN = new Object();

    final Comparator<? super K> order;
    private final Object from;
    private final Object to;

    private DescendingRange(Comparator<? super K> order, Object from, Object to) {
        this.order = order;
        this.from = from;
        this.to = to;
    }

    static <K> DescendingRange<K> whole(Comparator<? super K> ascending) {
        return new DescendingRange<K>(Collections.reverseOrder(ascending), OPEN, OPEN);
    }

    DescendingRange<K> from(K key) {
        return new DescendingRange<K>(order, require(key), to);
    }

    DescendingRange<K> to(K key) {
        return new DescendingRange<K>(order, from, to != OPEN && compare(key, to) == 0 || from != OPEN && compare(key, from) == 0 ? key : require(key));
    }

    /** As for the JDK's sets, bounds in the wrong order give an empty range. */
    DescendingRange<K> between(K first, K end) {
        return new DescendingRange<K>(order, require(first), to(end).to);
    }

    boolean isWhole() {
        return from == OPEN && to == OPEN;
    }

    boolean has(Object key) {
        return (from == OPEN || compare(key, from) >= 0) && (to == OPEN || compare(key, to) < 0);
    }

    K require(K key) {
        if (!has(key)) {
            throw new IllegalArgumentException();
        }
        return key;
    }

    @SuppressWarnings("unchecked")
    private int compare(Object a, Object b) {
        return order.compare((K) a, (K) b);
    }

    /** Returns how many keys are in the range. */
    int count(Iterable<K> keys) {
        int count = 0;
        for (K key : keys) {
            count += has(key) ? 1 : 0;
        }
        return count;
    }

    /** Takes a cursor over the keys or entries of the whole, backwards, and returns one over the range. */
    <E> Iterator<E> within(Iterable<K> keys, Iterator<E> cursor) {
        for (K key : keys) {
            if (from != OPEN && compare(key, from) < 0) {
                cursor.next();
            }
        }
        return new Slice<E>(cursor, count(keys));
    }

    static final class Slice<E> implements Iterator<E> {
        private final Iterator<E> cursor;
        private final int size;
        private int given;

        Slice(Iterator<E> cursor, int size) {
            this.cursor = cursor;
            this.size = size;
        }

        @Override
        public boolean hasNext() {
            return given < size;
        }

        @Override
        public E next() {
            if (given == size) {
                throw new NoSuchElementException();
            }
            given++;
            return cursor.next();
        }

        @Override
        public void remove() {
            if (given == 0) {
                throw new IllegalStateException();
            }
            cursor.remove();
        }
    }
}
