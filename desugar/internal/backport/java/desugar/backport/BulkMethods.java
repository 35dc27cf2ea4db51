package desugar.backport;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Shared code of the methods that pass each element to a function. streamsupport's versions know nothing of the JDK's classes. */
@Backports
final class BulkMethods {
    static void refuseFixed(Collection<?> collection) {
        Wrappers.refuseUnmodifiable(collection);
        if (Wrappers.is(collection, "java.util.Collections$Singleton")) {
            throw new UnsupportedOperationException();
        }
    }

    static boolean isCopiedOnWrite(Collection<?> collection) {
        return collection instanceof CopyOnWriteArrayList || Wrappers.is(collection, "java.util.concurrent.CopyOnWriteArrayList$COWSubList");
    }

    /** Returns a spare iterator, to detect a change that a loop misses by ending early. Subclasses get none, as they could notice it. */
    static <E> Iterator<E> witnessOf(Iterable<E> elements) {
        boolean isPlain = elements.getClass() == ArrayList.class || elements.getClass() == Vector.class;
        return isPlain && !((List<E>) elements).isEmpty() ? elements.iterator() : null;
    }

    static void checkUnchanged(Iterator<?> witness) {
        if (witness != null) {
            witness.next();
        }
    }
}

@Backports(Iterable.class)
final class BulkVisit {
    public static <E> void forEach(Iterable<E> self, Consumer<? super E> action) {
        Objects.requireNonNull(action);
        Iterator<E> witness = BulkMethods.witnessOf(self);
        for (E element : self) {
            action.accept(element);
        }
        BulkMethods.checkUnchanged(witness);
    }
}

@Backports(Collection.class)
final class BulkRemoval {
    public static <E> boolean removeIf(Collection<E> self, Predicate<? super E> filter) {
        BulkMethods.refuseFixed(self);
        Objects.requireNonNull(filter);
        if (self instanceof CopyOnWriteArrayList || self instanceof CopyOnWriteArraySet) {
            return self.removeAll(new Matches<E>(filter));
        }
        if (self instanceof ArrayList || self instanceof Vector || Wrappers.is(self, "java.util.ArrayList$SubList") || BulkMethods.isCopiedOnWrite(self)) {
            return testThenRemove((List<E>) self, filter);
        }
        boolean removed = false;
        for (Iterator<E> cursor = self.iterator(); cursor.hasNext();) {
            if (filter.test(cursor.next())) {
                cursor.remove();
                removed = true;
            }
        }
        return removed;
    }

    /** Leaves the list as it was if the filter throws. */
    @SuppressWarnings("unchecked")
    private static <E> boolean testThenRemove(List<E> list, Predicate<? super E> filter) {
        Iterator<E> witness = BulkMethods.witnessOf(list);
        Object[] elements = list.toArray();
        int kept = 0;
        for (Object element : elements) {
            if (!filter.test((E) element)) {
                elements[kept++] = element;
            }
        }
        BulkMethods.checkUnchanged(witness);
        if (kept == elements.length) {
            return false;
        }
        for (int i = 0; i < kept; i++) {
            Originals.set(list, i, (E) elements[i]);
        }
        list.subList(kept, elements.length).clear();
        return true;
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

@Backports(List.class)
final class BulkReplacement {
    @SuppressWarnings("unchecked")
    public static <E> void replaceAll(List<E> self, UnaryOperator<E> operator) {
        BulkMethods.refuseFixed(self);
        Objects.requireNonNull(operator);
        if (BulkMethods.isCopiedOnWrite(self)) {
            Object[] elements = self.toArray();
            for (int i = 0; i < elements.length; i++) {
                elements[i] = operator.apply((E) elements[i]);
            }
            for (int i = 0; i < elements.length; i++) {
                self.set(i, (E) elements[i]);
            }
        } else if (self instanceof ArrayList && self.getClass() != ArrayList.class) {
            Object[] elements = self.toArray();
            for (int i = 0; i < elements.length; i++) {
                Originals.set(self, i, operator.apply((E) elements[i]));
            }
        } else {
            for (ListIterator<E> cursor = self.listIterator(); cursor.hasNext();) {
                cursor.set(operator.apply(cursor.next()));
            }
        }
    }
}
