package desugar.backport;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

@Backports(List.class)
final class ListMethods {
    public static <E> E getFirst(List<E> self) {
        return requireElements(self).get(0);
    }

    public static <E> E getLast(List<E> self) {
        return requireElements(self).get(self.size() - 1);
    }

    public static <E> E removeFirst(List<E> self) {
        Wrappers.refuseImmutable(self);
        return requireElements(self).remove(0);
    }

    public static <E> E removeLast(List<E> self) {
        Wrappers.refuseImmutable(self);
        return requireElements(self).remove(self.size() - 1);
    }

    public static <E> void addFirst(List<E> self, E element) {
        self.add(0, element);
    }

    public static <E> void addLast(List<E> self, E element) {
        self.add(element);
    }

    public static <E> List<E> reversed(List<E> self) {
        return ReversedList.of(self);
    }

    /** Collections.sort would call the receiver's sort from Java 8 on. */
    @SuppressWarnings("unchecked")
    public static <E> void sort(List<E> self, Comparator<? super E> order) {
        Wrappers.refuseUnmodifiable(self);
        if (Wrappers.is(self, "java.util.Collections$SingletonList")) {
            return;
        }
        E[] sorted = (E[]) self.toArray();
        Arrays.sort(sorted, order);
        if (self instanceof RandomAccess) {
            // The iterator of a CopyOnWriteArrayList cannot set.
            for (int i = 0; i < sorted.length; i++) {
                Originals.set(self, i, sorted[i]);
            }
            return;
        }
        ListIterator<E> cursor = self.listIterator();
        for (E element : sorted) {
            cursor.next();
            cursor.set(element);
        }
    }

    private static <E> List<E> requireElements(List<E> list) {
        if (list.isEmpty()) {
            throw new NoSuchElementException();
        }
        return list;
    }
}
