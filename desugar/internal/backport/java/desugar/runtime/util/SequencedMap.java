package desugar.runtime.util;

import desugar.backport.Replaces;
import desugar.backport.Sequences;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** See {@link SequencedCollection}. */
@Replaces(value = java.util.SequencedMap.class, downTo = 6)
public interface SequencedMap<K, V> extends Map<K, V> {
    Map<K, V> reversed();

    default Map.Entry<K, V> firstEntry() {
        return Views.first(this, false);
    }

    default Map.Entry<K, V> lastEntry() {
        return Views.first(reversed(), false);
    }

    default Map.Entry<K, V> pollFirstEntry() {
        return Views.first(this, true);
    }

    default Map.Entry<K, V> pollLastEntry() {
        return Views.first(reversed(), true);
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default Set<K> sequencedKeySet() {
        return new ForwardingSequence.OfSet<K>() {
            @Override
            Collection<K> base() {
                return keySet();
            }

            @Override
            public Set<K> reversed() {
                return Views.reversal(SequencedMap.this).sequencedKeySet();
            }
        };
    }

    default Collection<V> sequencedValues() {
        return new ForwardingSequence<V>() {
            @Override
            Collection<V> base() {
                return values();
            }

            @Override
            public Collection<V> reversed() {
                return Views.reversal(SequencedMap.this).sequencedValues();
            }
        };
    }

    default Set<Map.Entry<K, V>> sequencedEntrySet() {
        return new ForwardingSequence.OfSet<Map.Entry<K, V>>() {
            @Override
            Collection<Map.Entry<K, V>> base() {
                return entrySet();
            }

            @Override
            public Set<Map.Entry<K, V>> reversed() {
                return Views.reversal(SequencedMap.this).sequencedEntrySet();
            }
        };
    }

    final class Views {
        private Views() {}

        static <K, V> Map.Entry<K, V> first(Map<K, V> map, boolean removes) {
            return Sequences.end(map, false, removes);
        }

        static <K, V> java.util.SequencedMap<K, V> reversal(SequencedMap<K, V> map) {
            return (java.util.SequencedMap<K, V>) map.reversed();
        }
    }
}
