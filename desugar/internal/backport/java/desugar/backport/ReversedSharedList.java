package desugar.backport;

import java.util.Collection;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;

/** The live view of List.reversed for a synchronized or copy-on-write list. It turns an index round and uses it under one lock. */
@SuppressWarnings("unchecked")
class ReversedSharedList<E> extends ReversedList<E> {
    private static final int GET = 0;
    private static final int SET = 1;
    private static final int ADD = 2;
    private static final int ADD_ALL = 3;
    private static final int REMOVE_AT = 4;
    private static final int REMOVE = 5;
    private static final int INDEX_OF = 6;
    private static final int LAST_INDEX_OF = 7;
    private static final int LIST_ITERATOR = 8;
    private static final int SUB_LIST = 9;

    ReversedSharedList(List<E> base) {
        super(base);
    }

    /** A class for each operation would make the output much larger. */
    private Object locked(int operation, int index, Object argument) {
        return new Locked() {
            @Override
            Object run() {
                return perform(operation, index, argument);
            }
        }.holding(base);
    }

    final Object perform(int operation, int index, Object argument) {
        switch (operation) {
            case GET:
                return super.get(index);
            case SET:
                return super.set(index, (E) argument);
            case ADD:
                super.add(index, (E) argument);
                return null;
            case ADD_ALL:
                return super.addAll(index, (Collection<E>) argument);
            case REMOVE_AT:
                return super.remove(index);
            case REMOVE:
                int found = base.lastIndexOf(argument);
                if (found >= 0) {
                    base.remove(found);
                }
                return found >= 0;
            case INDEX_OF:
                return mirrorFound(base.lastIndexOf(argument));
            case LAST_INDEX_OF:
                return mirrorFound(base.indexOf(argument));
            case LIST_ITERATOR:
                return super.listIterator(index);
            default:
                return super.subList(index, (Integer) argument);
        }
    }

    private int mirrorFound(int index) {
        return index < 0 ? -1 : base.size() - 1 - index;
    }

    @Override
    public E get(int index) {
        return (E) locked(GET, index, null);
    }

    @Override
    public E set(int index, E element) {
        return (E) locked(SET, index, element);
    }

    @Override
    public void add(int index, E element) {
        locked(ADD, index, element);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        return (Boolean) locked(ADD_ALL, index, elements);
    }

    @Override
    public E remove(int index) {
        return (E) locked(REMOVE_AT, index, null);
    }

    @Override
    public boolean remove(Object element) {
        return (Boolean) locked(REMOVE, 0, element);
    }

    @Override
    public int indexOf(Object element) {
        return (Integer) locked(INDEX_OF, 0, element);
    }

    @Override
    public int lastIndexOf(Object element) {
        return (Integer) locked(LAST_INDEX_OF, 0, element);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return (ListIterator<E>) locked(LIST_ITERATOR, index, null);
    }

    @Override
    public List<E> subList(int from, int to) {
        return (List<E>) locked(SUB_LIST, from, to);
    }

    @Override
    public E getFirst() {
        return base.getLast();
    }

    @Override
    public E getLast() {
        return base.getFirst();
    }

    @Override
    public E removeFirst() {
        return base.removeLast();
    }

    @Override
    public E removeLast() {
        return base.removeFirst();
    }

    @Override
    public void addFirst(E element) {
        base.add(element);
    }

    @Override
    public boolean removeAll(Collection<?> elements) {
        return base.removeAll(elements);
    }

    @Override
    public boolean retainAll(Collection<?> elements) {
        return base.retainAll(elements);
    }

    @Override
    public boolean containsAll(Collection<?> elements) {
        return base.containsAll(elements);
    }

    @Override
    public boolean equals(Object other) {
        return other == this || reverseOf(base).equals(other);
    }

    @Override
    public int hashCode() {
        return reverseOf(base).hashCode();
    }

    @Override
    public String toString() {
        return reverseOf(base).toString();
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        // A copy-on-write list is read without a lock, so a new object stands in for one.
        Object mutex = Wrappers.isSynchronized(base) ? Hidden.named("mutex").get(base) : new Object();
        synchronized (mutex != null ? mutex : base) {
            for (E element : this) {
                action.accept(element);
            }
        }
    }

    @Override
    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    static final class Indexed<E> extends ReversedSharedList<E> implements RandomAccess {
        Indexed(List<E> base) {
            super(base);
        }
    }
}
