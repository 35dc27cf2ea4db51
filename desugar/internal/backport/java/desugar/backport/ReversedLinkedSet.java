package desugar.backport;

import java.util.LinkedHashSet;

/** The live view of LinkedHashSet.reversed. */
final class ReversedLinkedSet<E> extends SequencedView.OfSet<E> {
    ReversedLinkedSet(LinkedHashSet<E> base) {
        super(base, null, true);
    }

    @Override
    public LinkedHashSet<E> reversed() {
        return (LinkedHashSet<E>) base;
    }

    @Override
    public E getFirst() {
        return reversed().getLast();
    }

    @Override
    public E getLast() {
        return reversed().getFirst();
    }

    @Override
    public E removeFirst() {
        return reversed().removeLast();
    }

    @Override
    public E removeLast() {
        return reversed().removeFirst();
    }

    @Override
    public void addFirst(E element) {
        reversed().addLast(element);
    }

    @Override
    public void addLast(E element) {
        reversed().addFirst(element);
    }
}
