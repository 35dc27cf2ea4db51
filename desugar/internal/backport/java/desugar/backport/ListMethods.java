package desugar.backport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;

@Backports(List.class)
final class ListMethods {
    public static <E> E getFirst(List<E> self) {
        if (self instanceof ArrayList) {
            return Originals.get(self, indexOfEnd(Originals.size(self), false));
        }
        return Wrappers.isCopiedOnWrite(self) ? Originals.listIterator(self, 0).next() : requireElements(self).get(0);
    }

    public static <E> E getLast(List<E> self) {
        if (self instanceof ArrayList) {
            return Originals.get(self, indexOfEnd(Originals.size(self), true));
        }
        return Wrappers.isCopiedOnWrite(self) ? snapshotAtEnd(self).previous() : requireElements(self).get(self.size() - 1);
    }

    public static <E> E removeFirst(List<E> self) {
        return removeEnd(self, false);
    }

    public static <E> E removeLast(List<E> self) {
        return removeEnd(self, true);
    }

    public static <E> void addFirst(List<E> self, E element) {
        self.add(0, element);
    }

    public static <E> void addLast(List<E> self, E element) {
        if (!(self instanceof CopyOnWriteArrayList) || self.getClass() == CopyOnWriteArrayList.class) {
            self.add(element);
            return;
        }
        new Locked() {
            @Override
            Object run() {
                self.add(Originals.size(self), element); // A subclass sees this call, and not the shorter one.
                return null;
            }
        }.holding(self);
    }

    public static <E> List<E> reversed(List<E> self) {
        if (self instanceof LinkedList) {
            return new ReversedLinkedList<E>((LinkedList<E>) self);
        }
        return Wrappers.isSynchronized(self) ? reversedBehindWrapper(self) : ReversedList.of(self);
    }

    /** A list's own reversal gets a wrapper that shares the lock of the list's wrapper. */
    @SuppressWarnings("unchecked")
    private static <E> List<E> reversedBehindWrapper(List<E> wrapper) {
        List<E> wrapped = (List<E>) Hidden.WRAPPED.get(wrapper);
        if (wrapped != null) {
            Object mutex = Hidden.named("mutex").get(wrapper);
            synchronized (mutex) {
                List<E> view = wrapped.reversed();
                if (!(view instanceof ReversedLinkedList || view instanceof ReversedList && ((ReversedList<E>) view).base == wrapped)) {
                    view = Collections.synchronizedList(view);
                    Hidden.named("mutex").set(view, mutex);
                    return view;
                }
            }
        }
        return ReversedList.of(wrapper);
    }

    /** Collections.sort would call the receiver's sort from Java 8 on. */
    @SuppressWarnings("unchecked")
    public static <E> void sort(List<E> self, Comparator<? super E> order) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                sort(self, order);
                return;
            }
        }
        if (self instanceof ArrayList || self instanceof Vector) {
            int stamp = Changes.stampOf(self);
            E[] sorted = (E[]) Originals.toArray(self);
            Arrays.sort(sorted, order);
            Changes.check(self, stamp);
            for (int i = 0; i < sorted.length; i++) {
                Originals.set(self, i, sorted[i]);
            }
            Changes.count(self);
        } else if (Wrappers.isCopiedOnWrite(self)) {
            new CopyOnWrite<E>(self) {
                @Override
                E[] edit(E[] elements) {
                    Arrays.sort(elements, order);
                    return elements;
                }
            }.apply();
        } else if (!Wrappers.is(self, "java.util.Collections$SingletonList")) {
            Wrappers.refuseUnmodifiable(self);
            sortByDefault(self, order);
        }
    }

    @SuppressWarnings("unchecked")
    private static <E> void sortByDefault(List<E> list, Comparator<? super E> order) {
        E[] sorted = (E[]) list.toArray();
        Arrays.sort(sorted, order);
        if (list instanceof RandomAccess && Wrappers.is(list, "java.util.Collections$")) {
            // This wrapper is closed, and may hide a copy-on-write list, whose iterator cannot set.
            for (int i = 0; i < sorted.length; i++) {
                list.set(i, sorted[i]);
            }
            return;
        }
        ListIterator<E> cursor = list.listIterator();
        for (E element : sorted) {
            cursor.next();
            cursor.set(element);
        }
    }

    @SuppressWarnings("unchecked")
    private static <E> E removeEnd(List<E> list, boolean isLast) {
        if (list instanceof ArrayList) {
            return Originals.removeAt(list, indexOfEnd(Originals.size(list), isLast));
        }
        if (Wrappers.isCopiedOnWrite(list)) {
            return (E) new Locked() {
                @Override
                Object run() {
                    return list.remove(indexOfEnd(sawEmpty ? 0 : Originals.size(list), isLast));
                }
            }.holding(list);
        }
        Wrappers.refuseImmutable(list);
        return requireElements(list).remove(isLast ? list.size() - 1 : 0);
    }

    /** Returns an iterator at the end of one state of a copy-on-write list. Like the JDK's getLast, it waits for no writer. */
    static <E> ListIterator<E> snapshotAtEnd(List<E> list) {
        while (true) {
            try {
                ListIterator<E> cursor = Originals.listIterator(list, Originals.size(list));
                if (!cursor.hasNext()) {
                    return cursor;
                }
            } catch (IndexOutOfBoundsException shrunkMeanwhile) {
                continue;
            }
        }
    }

    static int indexOfEnd(int size, boolean isLast) {
        if (size == 0) {
            throw new NoSuchElementException();
        }
        return isLast ? size - 1 : 0;
    }

    private static <E> List<E> requireElements(List<E> list) {
        if (list.isEmpty()) {
            throw new NoSuchElementException();
        }
        return list;
    }
}
