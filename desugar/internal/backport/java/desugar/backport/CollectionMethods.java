package desugar.backport;

import java.util.Collection;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.PriorityQueue;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports(Collection.class)
final class CollectionMethods {
    public static <T> T[] toArray(Collection<?> self, IntFunction<T[]> generator) {
        return self.toArray(generator.apply(0));
    }

    public static <E> Stream<E> stream(Collection<E> self) {
        return StreamSupport.stream(self.spliterator(), false);
    }

    public static <E> Stream<E> parallelStream(Collection<E> self) {
        return StreamSupport.stream(self.spliterator(), true);
    }
}

@Backports(Enumeration.class)
final class EnumerationMethods {
    public static <E> Iterator<E> asIterator(Enumeration<E> self) {
        return new Iterator<E>() {
            @Override
            public boolean hasNext() {
                return self.hasMoreElements();
            }

            @Override
            public E next() {
                return self.nextElement();
            }

            @Override
            public void remove() {
                throw new UnsupportedOperationException("remove");
            }
        };
    }
}

@Backports(PriorityQueue.class)
final class PriorityQueueMethods {
    /** A queue made from a sorted set takes its comparator. */
    public static <E> SortedSet<E> construct(Comparator<? super E> order) {
        return new TreeSet<E>(order);
    }
}
