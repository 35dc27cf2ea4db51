package desugar.backport;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/** The values of a {@link PropertiesView} of entries. */
final class PropertiesValues extends AbstractCollection<Object> {
    private final Set<?> entries;

    PropertiesValues(Set<?> entries) {
        this.entries = entries;
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public Iterator<Object> iterator() {
        return new Cursor(entries.iterator());
    }

    private static final class Cursor implements Iterator<Object> {
        private final Iterator<?> entries;

        Cursor(Iterator<?> entries) {
            this.entries = entries;
        }

        @Override
        public boolean hasNext() {
            return entries.hasNext();
        }

        @Override
        public Object next() {
            return ((Map.Entry<?, ?>) entries.next()).getValue();
        }

        @Override
        public void remove() {
            entries.remove();
        }
    }
}
