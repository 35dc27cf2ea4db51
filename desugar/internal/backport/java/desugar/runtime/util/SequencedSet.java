package desugar.runtime.util;

import desugar.backport.Replaces;
import java.util.Set;

/** See {@link SequencedCollection}. */
@Replaces(value = java.util.SequencedSet.class, downTo = 6)
public interface SequencedSet<E> extends SequencedCollection<E>, Set<E> {
    @Override
    Set<E> reversed();
}
