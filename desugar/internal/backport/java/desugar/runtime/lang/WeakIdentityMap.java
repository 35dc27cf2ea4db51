package desugar.runtime.lang;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.ConcurrentHashMap;

/** Adds a field to objects of the JDK's classes. A value that refers to its key keeps both alive. */
public final class WeakIdentityMap<K, V> {
    private final ConcurrentHashMap<Key, V> entries = new ConcurrentHashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    public V get(K key) {
        return entries.isEmpty() ? null : entries.get(new Key(key, null));
    }

    public void put(K key, V value) {
        for (Reference<?> stale; (stale = collected.poll()) != null; ) {
            entries.remove(stale);
        }
        entries.put(new Key(key, collected), value);
    }

    public V remove(K key) {
        return entries.remove(new Key(key, null));
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object key, ReferenceQueue<Object> queue) {
            super(key, queue);
            hash = System.identityHashCode(key);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            Object key = get();
            return other == this || key != null && key == ((Key) other).get();
        }
    }
}
