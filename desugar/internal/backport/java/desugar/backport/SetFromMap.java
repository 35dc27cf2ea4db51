package desugar.backport;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;

/** The set of Collections.newSetFromMap. It is serialized, so its name and field must stay. */
@SuppressWarnings("serial")
final class SetFromMap<E> extends AbstractSet<E> implements Serializable {
    private static final long serialVersionUID = 1;

    private final Map<E, Boolean> map;

    SetFromMap(Map<E, Boolean> map) {
        this.map = map;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    public Object[] toArray() {
        return map.keySet().toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return map.keySet().toArray(array);
    }

    @Override
    public boolean add(E element) {
        return map.put(element, Boolean.TRUE) == null;
    }

    @Override
    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    @Override
    public boolean removeAll(Collection<?> elements) {
        return map.keySet().removeAll(elements);
    }

    @Override
    public boolean retainAll(Collection<?> elements) {
        return map.keySet().retainAll(elements);
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public boolean equals(Object other) {
        return other == this || map.keySet().equals(other);
    }

    @Override
    public int hashCode() {
        return map.keySet().hashCode();
    }
}
