package desugar.backport;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.Queue;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Consumer;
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

    /** These queues hold their lock for the whole of a bulk method. */
    static boolean isLockedQueue(Object collection) {
        return collection instanceof ArrayBlockingQueue || collection instanceof PriorityBlockingQueue;
    }

    /** The JDK's queues and copy-on-write collections do not ask a subclass for its iterator. */
    static <E> Iterator<E> iteratorOf(Iterable<E> elements) {
        boolean isDirect = elements instanceof Queue && !(elements instanceof List || elements instanceof DelayQueue)
                || elements instanceof CopyOnWriteArrayList || elements instanceof CopyOnWriteArraySet;
        return isDirect ? Originals.iterator(elements) : elements.iterator();
    }
}

@Backports(Iterable.class)
final class BulkVisit {
    public static <E> void forEach(Iterable<E> self, Consumer<? super E> action) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                forEach(self, action);
                return;
            }
        }
        Objects.requireNonNull(action);
        if (self instanceof ArrayList || self instanceof Vector) {
            visitIndexed((List<E>) self, action);
        } else if (BulkMethods.isLockedQueue(self)) {
            new Locked() {
                @Override
                Object run() {
                    visit(self, action);
                    return null;
                }
            }.holding(self);
        } else {
            visit(self, action);
        }
    }

    /** Counts the elements, since hasNext would call a subclass's size or end the loop early after a removal. */
    private static <E> void visitIndexed(List<E> list, Consumer<? super E> action) {
        int stamp = Changes.stampOf(list);
        Iterator<E> cursor = Originals.iterator(list);
        for (int left = Originals.size(list); left > 0; left--) {
            action.accept(cursor.next());
        }
        Changes.check(list, stamp);
    }

    static <E> void visit(Iterable<E> elements, Consumer<? super E> action) {
        int stamp = Changes.stampOf(elements);
        for (Iterator<E> cursor = BulkMethods.iteratorOf(elements); cursor.hasNext();) {
            action.accept(cursor.next());
        }
        Changes.check(elements, stamp);
    }
}

@Backports(List.class)
final class BulkReplacement {
    public static <E> void replaceAll(List<E> self, UnaryOperator<E> operator) {
        if (Wrappers.mustLock(self)) {
            synchronized (self) {
                replaceAll(self, operator);
                return;
            }
        }
        BulkMethods.refuseFixed(self);
        Objects.requireNonNull(operator);
        if (self instanceof ArrayList || self instanceof Vector) {
            int stamp = Changes.stampOf(self);
            for (int i = 0, size = Originals.size(self); i < size; i++) {
                E replacement = operator.apply(Originals.get(self, i));
                Changes.check(self, stamp);
                Originals.set(self, i, replacement);
            }
            Changes.count(self);
        } else if (Wrappers.isCopiedOnWrite(self)) {
            new CopyOnWrite<E>(self) {
                @Override
                E[] edit(E[] elements) {
                    for (int i = 0; i < elements.length; i++) {
                        elements[i] = operator.apply(elements[i]);
                    }
                    return elements;
                }
            }.apply();
        } else {
            for (ListIterator<E> cursor = self.listIterator(); cursor.hasNext();) {
                cursor.set(operator.apply(cursor.next()));
            }
        }
    }
}
