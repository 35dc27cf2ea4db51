package desugar.backport;

import java.io.InvalidObjectException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The live view of LinkedList.reversed. It has to be a LinkedList, and overrides all that would use its own, empty nodes.
 * It calls only the methods that the base has in Java 5.
 */
@SuppressWarnings("serial")
final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> base;
    private final List<E> list;

    ReversedLinkedList(LinkedList<E> base) {
        this.base = base;
        list = new ReversedList<E>(base);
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
    public boolean removeIf(Predicate<? super E> filter) {
        return base.removeIf(filter);
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        base.replaceAll(operator);
    }

    @Override
    public void sort(Comparator<? super E> order) {
        list.sort(order);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return base.iterator();
    }

    @Override
    public boolean offer(E element) {
        return list.add(element);
    }

    @Override
    public void push(E element) {
        addFirst(element);
    }

    @Override
    public E pop() {
        return removeFirst();
    }

    @Override
    public E remove() {
        return removeFirst();
    }

    @Override
    public E poll() {
        return base.isEmpty() ? null : base.removeLast();
    }

    @Override
    public E element() {
        return getFirst();
    }

    @Override
    public E peek() {
        return base.isEmpty() ? null : base.getLast();
    }

    @Override
    public void addFirst(E element) {
        base.addLast(element);
    }

    @Override
    public boolean offerFirst(E element) {
        return base.offer(element);
    }

    @Override
    public E removeFirst() {
        return base.removeLast();
    }

    @Override
    public E pollFirst() {
        return base.isEmpty() ? null : base.removeLast();
    }

    @Override
    public E getFirst() {
        return base.getLast();
    }

    @Override
    public E peekFirst() {
        return base.isEmpty() ? null : base.getLast();
    }

    @Override
    public boolean removeFirstOccurrence(Object element) {
        return list.remove(element);
    }

    @Override
    public void addLast(E element) {
        base.addFirst(element);
    }

    @Override
    public boolean offerLast(E element) {
        base.addFirst(element);
        return true;
    }

    @Override
    public E removeLast() {
        return base.removeFirst();
    }

    @Override
    public E pollLast() {
        return base.poll();
    }

    @Override
    public E getLast() {
        return base.getFirst();
    }

    @Override
    public E peekLast() {
        return base.peek();
    }

    @Override
    public boolean removeLastOccurrence(Object element) {
        return base.remove(element);
    }
}
