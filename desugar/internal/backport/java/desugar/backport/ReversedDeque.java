package desugar.backport;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The live view of Deque.reversed. */
final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> base;

    ReversedDeque(Deque<E> base) {
        this.base = base;
    }

    @Override
    public Deque<E> reversed() {
        return base;
    }

    @Override
    public int size() {
        return base.size();
    }

    @Override
    public boolean isEmpty() {
        return base.isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return base.contains(element);
    }

    @Override
    public void clear() {
        base.clear();
    }

    /** The base's own toArray is atomic if the deque is a blocking one. */
    @Override
    public Object[] toArray() {
        List<E> copy = new ArrayList<E>(base);
        Collections.reverse(copy);
        return copy.toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return Arrays.asList(toArray()).toArray(array);
    }

    @Override
    public Iterator<E> iterator() {
        return base.descendingIterator();
    }

    @Override
    public Iterator<E> descendingIterator() {
        return base.iterator();
    }

    @Override
    public boolean add(E element) {
        base.addFirst(element);
        return true;
    }

    @Override
    public boolean offer(E element) {
        return base.offerFirst(element);
    }

    @Override
    public void push(E element) {
        base.addLast(element);
    }

    @Override
    public E pop() {
        return base.removeLast();
    }

    @Override
    public E remove() {
        return base.removeLast();
    }

    @Override
    public E poll() {
        return base.pollLast();
    }

    @Override
    public E element() {
        return base.getLast();
    }

    @Override
    public E peek() {
        return base.peekLast();
    }

    @Override
    public void addFirst(E element) {
        base.addLast(element);
    }

    @Override
    public boolean offerFirst(E element) {
        return base.offerLast(element);
    }

    @Override
    public E removeFirst() {
        return base.removeLast();
    }

    @Override
    public E pollFirst() {
        return base.pollLast();
    }

    @Override
    public E getFirst() {
        return base.getLast();
    }

    @Override
    public E peekFirst() {
        return base.peekLast();
    }

    @Override
    public boolean removeFirstOccurrence(Object element) {
        return base.removeLastOccurrence(element);
    }

    @Override
    public void addLast(E element) {
        base.addFirst(element);
    }

    @Override
    public boolean offerLast(E element) {
        return base.offerFirst(element);
    }

    @Override
    public E removeLast() {
        return base.removeFirst();
    }

    @Override
    public E pollLast() {
        return base.pollFirst();
    }

    @Override
    public E getLast() {
        return base.getFirst();
    }

    @Override
    public E peekLast() {
        return base.peekFirst();
    }

    @Override
    public boolean removeLastOccurrence(Object element) {
        return base.removeFirstOccurrence(element);
    }
}
