package desugar.backport;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Properties;
import java.util.Set;

/** The keys or the entries of a Properties, which may change while they are iterated over. */
final class PropertiesView extends AbstractSet<Object> {
    private final Properties properties;
    private final Set<?> view;
    private final boolean hasEntries;

    private PropertiesView(Properties properties, Set<?> view, boolean hasEntries) {
        this.properties = properties;
        this.view = view;
        this.hasEntries = hasEntries;
    }

    /** A view of a newer JVM, or one that a subclass made, stays as it is. */
    static Set<?> of(Properties properties, Set<?> view, boolean hasEntries) {
        boolean failsFast = view != null && view.getClass().getName().equals("java.util.Collections$SynchronizedSet") && Jvm.release() < 9;
        return failsFast ? new PropertiesView(properties, view, hasEntries) : view;
    }

    @Override
    public int size() {
        return view.size();
    }

    @Override
    public boolean contains(Object element) {
        return view.contains(element);
    }

    @Override
    public boolean remove(Object element) {
        return view.remove(element);
    }

    @Override
    public void clear() {
        view.clear();
    }

    @Override
    public Object[] toArray() {
        return view.toArray();
    }

    @Override
    public Iterator<Object> iterator() {
        return new Cursor(view.toArray());
    }

    /** Gives the elements that were there at the start, but for those that have been removed since. */
    private final class Cursor implements Iterator<Object> {
        private final Object[] elements;
        private int index;
        private Object next;
        private Object lastKey;

        Cursor(Object[] elements) {
            this.elements = elements;
        }

        @Override
        public boolean hasNext() {
            while (next == null && index < elements.length) {
                Object element = elements[index++];
                // A Hashtable takes the value out of an entry that it removes.
                boolean isThere = hasEntries ? ((Map.Entry<?, ?>) element).getValue() != null : view.contains(element);
                next = isThere ? element : null;
            }
            return next != null;
        }

        @Override
        public Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Object element = next;
            next = null;
            lastKey = hasEntries ? ((Map.Entry<?, ?>) element).getKey() : element;
            return element;
        }

        @Override
        public void remove() {
            if (lastKey == null) {
                throw new IllegalStateException();
            }
            properties.remove(lastKey);
            lastKey = null;
        }
    }
}
