package desugar.runtime.util;

import java.io.Serializable;
import java.util.Collection;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;

/** The set of Collections.newSequencedSetFromMap. It is serialized, so its name and field must stay. */
@SuppressWarnings("serial")
public final class SequencedSetFromMap<E> extends ForwardingSequence.OfSet<E> implements Serializable {
    private static final long serialVersionUID = 1;

    private final java.util.SequencedMap<E, Boolean> map;

    public SequencedSetFromMap(Map<E, Boolean> map) {
        this.map = (java.util.SequencedMap<E, Boolean>) map;
    }

    @Override
    Collection<E> base() {
        return map.keySet();
    }

    @Override
    public Set<E> reversed() {
        return new SequencedSetFromMap<E>(map.reversed());
    }

    @Override
    public boolean add(E element) {
        return map.put(element, Boolean.TRUE) == null;
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        boolean hasChanged = false;
        for (E element : elements) {
            hasChanged |= add(element);
        }
        return hasChanged;
    }

    @Override
    public void addFirst(E element) {
        map.putFirst(element, Boolean.TRUE);
    }

    @Override
    public void addLast(E element) {
        map.putLast(element, Boolean.TRUE);
    }

    @Override
    public E getFirst() {
        return keyOf(map.firstEntry());
    }

    @Override
    public E getLast() {
        return keyOf(map.lastEntry());
    }

    @Override
    public E removeFirst() {
        return keyOf(map.pollFirstEntry());
    }

    @Override
    public E removeLast() {
        return keyOf(map.pollLastEntry());
    }

    private E keyOf(Map.Entry<E, Boolean> entry) {
        if (entry == null) {
            throw new NoSuchElementException();
        }
        return entry.getKey();
    }
}
