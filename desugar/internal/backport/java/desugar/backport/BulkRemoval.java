package desugar.backport;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Vector;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Predicate;

/** Most of the JDK's collections test all elements before they remove one, and so stay as they were if the filter throws. */
@Backports(Collection.class)
final class BulkRemoval {
    public static <E> boolean removeIf(Collection<E> self, Predicate<? super E> filter) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                return removeIf(self, filter);
            }
        }
        BulkMethods.refuseFixed(self);
        Objects.requireNonNull(filter);
        if (self instanceof ArrayList || self instanceof Vector || Wrappers.is(self, "java.util.ArrayList$SubList")) {
            return removeFromList((List<E>) self, filter);
        }
        if (self instanceof CopyOnWriteArrayList || self instanceof CopyOnWriteArraySet) {
            return Originals.removeAll(self, new Matches<E>(filter));
        }
        if (Wrappers.isCopiedSubList(self)) {
            return new CopyOnWrite<E>((List<E>) self) {
                @Override
                E[] edit(E[] elements) {
                    return Arrays.copyOf(elements, keep(elements, filter));
                }
            }.apply();
        }
        if (BulkMethods.isLockedQueue(self)) {
            return (Boolean) new Locked() {
                @Override
                Object run() {
                    return removeFromQueue(self, filter);
                }
            }.holding(self);
        }
        if (self instanceof ArrayDeque || self instanceof PriorityQueue) {
            return removeFromQueue(self, filter);
        }
        if (Wrappers.is(self, "java.util.concurrent.ConcurrentHashMap$") || Wrappers.is(self, "java.util.concurrent.ConcurrentSkipListMap$")) {
            Object map = self.getClass().getName().contains("KeySet") ? null : Hidden.OWNER.get(self);
            if (map instanceof ConcurrentMap) {
                return removeUnlessReplaced((ConcurrentMap<?, ?>) map, self instanceof Set, filter);
            }
        }
        boolean removed = false;
        for (Iterator<E> cursor = BulkMethods.iteratorOf(self); cursor.hasNext();) {
            if (filter.test(cursor.next())) {
                cursor.remove();
                removed = true;
            }
        }
        return removed;
    }

    /** Moves the elements that stay to the front, and returns their number. */
    static <E> int keep(E[] elements, Predicate<? super E> filter) {
        int kept = 0;
        for (E element : elements) {
            if (!filter.test(element)) {
                elements[kept++] = element;
            }
        }
        return kept;
    }

    @SuppressWarnings("unchecked")
    private static <E> boolean removeFromList(List<E> list, Predicate<? super E> filter) {
        int stamp = Changes.stampOf(list);
        E[] elements = (E[]) Originals.toArray(list);
        int kept = keep(elements, filter);
        Changes.check(list, stamp);
        if (kept == elements.length) {
            return false;
        }
        for (int i = 0; i < kept; i++) {
            Originals.set(list, i, elements[i]);
        }
        if (list instanceof ArrayList || list instanceof Vector) {
            for (int i = elements.length; i > kept; i--) {
                Originals.removeAt(list, i - 1);
            }
        } else {
            list.subList(kept, elements.length).clear(); // Each single removal would move the rest of the whole list.
        }
        return true;
    }

    /** A removal reorders a heap, so there the elements are found again by identity, and elsewhere by position. */
    static <E> boolean removeFromQueue(Collection<E> queue, Predicate<? super E> filter) {
        boolean isHeap = queue instanceof PriorityQueue || queue instanceof PriorityBlockingQueue;
        Map<Object, Integer> doomed = isHeap ? new IdentityHashMap<Object, Integer>() : new HashMap<Object, Integer>();
        int stamp = Changes.stampOf(queue);
        int position = 0;
        for (Iterator<E> cursor = Originals.iterator(queue); cursor.hasNext(); position++) {
            E element = cursor.next();
            if (filter.test(element)) {
                Object key = isHeap ? element : position;
                doomed.put(key, doomed.containsKey(key) ? doomed.get(key) + 1 : 1);
            }
        }
        Changes.check(queue, stamp);
        position = 0;
        for (Iterator<E> cursor = Originals.iterator(queue); !doomed.isEmpty() && cursor.hasNext(); position++) {
            E element = cursor.next();
            Object key = isHeap ? element : position;
            Integer left = doomed.get(key);
            if (left != null && left > 0) {
                doomed.put(key, left - 1);
                cursor.remove();
            }
        }
        return !doomed.isEmpty();
    }

    /** The iterator would also remove a value that another thread has put since the test. */
    @SuppressWarnings("unchecked")
    private static <K, V, E> boolean removeUnlessReplaced(ConcurrentMap<K, V> map, boolean testsEntries, Predicate<? super E> filter) {
        boolean removed = false;
        for (Map.Entry<K, V> entry : Originals.entrySet(map, true)) {
            Map.Entry<K, V> seen = new AbstractMap.SimpleImmutableEntry<K, V>(entry);
            if (filter.test((E) (testsEntries ? seen : seen.getValue()))) {
                removed |= Originals.removeEntry(map, seen.getKey(), seen.getValue());
            }
        }
        return removed;
    }

    /** A copy-on-write collection's removeAll asks about each element once, in order and under its lock. */
    static final class Matches<E> extends AbstractCollection<E> {
        final Predicate<? super E> filter;

        Matches(Predicate<? super E> filter) {
            this.filter = filter;
        }

        @Override
        @SuppressWarnings("unchecked")
        public boolean contains(Object element) {
            return filter.test((E) element);
        }

        @Override
        public Iterator<E> iterator() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int size() {
            throw new UnsupportedOperationException();
        }
    }
}
