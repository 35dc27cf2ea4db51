package desugar.runtime.util;

import desugar.backport.Replaces;
import java.util.Collection;
import java.util.Iterator;

/**
 * Only users' classes implement this, since the JDK's cannot. Descriptors therefore have Collection in its place, here too.
 * Where the sources of backports name the JDK's sequenced interfaces, the passes widen them in the same way.
 */
@Replaces(value = java.util.SequencedCollection.class, downTo = 6)
public interface SequencedCollection<E> extends Collection<E> {
    Collection<E> reversed();

    default void addFirst(E element) {
        throw new UnsupportedOperationException();
    }

    default void addLast(E element) {
        throw new UnsupportedOperationException();
    }

    default E getFirst() {
        return iterator().next();
    }

    default E getLast() {
        return reversed().iterator().next();
    }

    default E removeFirst() {
        return removeNext(iterator());
    }

    default E removeLast() {
        return removeNext(reversed().iterator());
    }

    static <E> E removeNext(Iterator<E> cursor) {
        E element = cursor.next();
        cursor.remove();
        return element;
    }
}
