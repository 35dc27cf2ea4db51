package desugar.backport;

import desugar.runtime.util.SequencedSetFromMap;
import desugar.runtime.util.UnmodifiableSequence;
import desugar.runtime.util.UnmodifiableSequencedMap;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** The passes widen a SequencedCollection, SequencedSet or SequencedMap to the older type that these take and return. */
@Backports(Collections.class)
final class SequencedWrappers {
    public static <E> Collection<E> unmodifiableSequencedCollection(Collection<E> collection) {
        return collection.getClass() == UnmodifiableSequence.class ? collection : new UnmodifiableSequence<E>(collection);
    }

    public static <E> Set<E> unmodifiableSequencedSet(Set<E> set) {
        return set.getClass() == UnmodifiableSequence.OfSet.class ? set : new UnmodifiableSequence.OfSet<E>(set);
    }

    public static <K, V> Map<K, V> unmodifiableSequencedMap(Map<K, V> map) {
        return map.getClass() == UnmodifiableSequencedMap.class ? map : new UnmodifiableSequencedMap<K, V>(map);
    }

    public static <E> Set<E> newSequencedSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException("Map is non-empty");
        }
        return new SequencedSetFromMap<E>(map);
    }
}
