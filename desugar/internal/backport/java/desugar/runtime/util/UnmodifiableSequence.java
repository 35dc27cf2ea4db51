package desugar.runtime.util;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;

/** The view of Collections.unmodifiableSequencedCollection. It is serialized, so its name and fields must stay. */
@SuppressWarnings("serial")
public class UnmodifiableSequence<E> extends ForwardingSequence<E> implements Serializable {
    private static final long serialVersionUID = 1;

    final java.util.SequencedCollection<E> wrapped;
    private final Collection<E> readOnly;

    public UnmodifiableSequence(Collection<E> wrapped) {
        this.wrapped = (java.util.SequencedCollection<E>) wrapped;
        readOnly = Collections.unmodifiableCollection(wrapped);
    }

    @Override
    Collection<E> base() {
        return readOnly;
    }

    @Override
    public Collection<E> reversed() {
        return new UnmodifiableSequence<E>(wrapped.reversed());
    }

    @Override
    public E getFirst() {
        return wrapped.getFirst();
    }

    @Override
    public E getLast() {
        return wrapped.getLast();
    }

    @Override
    public E removeFirst() {
        throw new UnsupportedOperationException();
    }

    @Override
    public E removeLast() {
        throw new UnsupportedOperationException();
    }

    public static final class OfSet<E> extends UnmodifiableSequence<E> implements SequencedSet<E> {
        private static final long serialVersionUID = 1;

        public OfSet(Collection<E> wrapped) {
            super(wrapped);
        }

        @Override
        public Set<E> reversed() {
            return new UnmodifiableSequence.OfSet<E>(wrapped.reversed());
        }

        @Override
        public boolean equals(Object other) {
            return other == this || wrapped.equals(other);
        }

        @Override
        public int hashCode() {
            return wrapped.hashCode();
        }
    }
}
