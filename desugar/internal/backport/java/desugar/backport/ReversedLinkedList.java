package desugar.backport;

import java.io.InvalidObjectException;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Spliterator;
import java.util.Spliterators;

/** The live view of LinkedList.reversed. It has to be a LinkedList, and overrides all that would use its own, empty nodes. */
@SuppressWarnings("serial")
final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> base;
    private final List<E> list;
    private final Deque<E> deque;

    ReversedLinkedList(LinkedList<E> base) {
        this.base = base;
        list = new ReversedList<E>(base);
        deque = new ReversedDeque<E>(base);
    }

    private Object writeReplace() throws InvalidObjectException {
        throw new InvalidObjectException("not serializable");
    }

    @Override
    public LinkedList<E> reversed() {
        return base;
    }

    @Override
    public Object clone() {
        return new LinkedList<E>(this);
    }

    @Override
    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    @Override
    public int size() {
        return list.size();
    }

    @Override
    public boolean contains(Object element) {
        return list.contains(element);
    }

    @Override
    public boolean add(E element) {
        return list.add(element);
    }

    @Override
    public void add(int index, E element) {
        list.add(index, element);
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        return list.addAll(elements);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        return list.addAll(index, elements);
    }

    @Override
    public E get(int index) {
        return list.get(index);
    }

    @Override
    public E set(int index, E element) {
        return list.set(index, element);
    }

    @Override
    public E remove(int index) {
        return list.remove(index);
    }

    @Override
    public boolean remove(Object element) {
        return list.remove(element);
    }

    @Override
    public void clear() {
        list.clear();
    }

    @Override
    public int indexOf(Object element) {
        return list.indexOf(element);
    }

    @Override
    public int lastIndexOf(Object element) {
        return list.lastIndexOf(element);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return list.listIterator(index);
    }

    @Override
    public List<E> subList(int from, int to) {
        return list.subList(from, to);
    }

    @Override
    public Object[] toArray() {
        return list.toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return list.toArray(array);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return deque.descendingIterator();
    }

    @Override
    public boolean offer(E element) {
        return deque.offer(element);
    }

    @Override
    public void push(E element) {
        deque.push(element);
    }

    @Override
    public E pop() {
        return deque.pop();
    }

    @Override
    public E remove() {
        return deque.remove();
    }

    @Override
    public E poll() {
        return deque.poll();
    }

    @Override
    public E element() {
        return deque.element();
    }

    @Override
    public E peek() {
        return deque.peek();
    }

    @Override
    public void addFirst(E element) {
        deque.addFirst(element);
    }

    @Override
    public boolean offerFirst(E element) {
        return deque.offerFirst(element);
    }

    @Override
    public E removeFirst() {
        return deque.removeFirst();
    }

    @Override
    public E pollFirst() {
        return deque.pollFirst();
    }

    @Override
    public E getFirst() {
        return deque.getFirst();
    }

    @Override
    public E peekFirst() {
        return deque.peekFirst();
    }

    @Override
    public boolean removeFirstOccurrence(Object element) {
        return deque.removeFirstOccurrence(element);
    }

    @Override
    public void addLast(E element) {
        deque.addLast(element);
    }

    @Override
    public boolean offerLast(E element) {
        return deque.offerLast(element);
    }

    @Override
    public E removeLast() {
        return deque.removeLast();
    }

    @Override
    public E pollLast() {
        return deque.pollLast();
    }

    @Override
    public E getLast() {
        return deque.getLast();
    }

    @Override
    public E peekLast() {
        return deque.peekLast();
    }

    @Override
    public boolean removeLastOccurrence(Object element) {
        return deque.removeLastOccurrence(element);
    }
}
