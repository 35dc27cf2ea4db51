package desugar.backport;

import java.io.Serializable;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;

/** Every comparator that is made of others. It is serialized, so its name, fields and kinds must stay. */
@SuppressWarnings("serial")
final class ComposedComparator<T> implements Comparator<T>, Serializable {
    static final int NULLS_FIRST = 0;
    static final int NULLS_LAST = 1;
    static final int CHAIN = 2;
    static final int BY_KEY = 3;
    static final int BY_VALUE = 4;

    private static final long serialVersionUID = 1;

    private final int kind;
    private final Comparator<Object> first;
    private final Comparator<Object> second;

    @SuppressWarnings("unchecked")
    ComposedComparator(int kind, Comparator<?> first, Comparator<?> second) {
        this.kind = kind;
        this.first = (Comparator<Object>) first;
        this.second = (Comparator<Object>) second;
    }

    @Override
    public int compare(T a, T b) {
        switch (kind) {
            case CHAIN:
                int order = first.compare(a, b);
                return order != 0 ? order : second.compare(a, b);
            case BY_KEY:
                return first.compare(((Map.Entry<?, ?>) a).getKey(), ((Map.Entry<?, ?>) b).getKey());
            case BY_VALUE:
                return first.compare(((Map.Entry<?, ?>) a).getValue(), ((Map.Entry<?, ?>) b).getValue());
            default:
                if (a == null || b == null) {
                    return a == b ? 0 : (a == null) == (kind == NULLS_FIRST) ? -1 : 1;
                }
                return first == null ? 0 : first.compare(a, b);
        }
    }

    /** If this comparator handles nulls, the next one is never given a null. */
    @Override
    public Comparator<T> thenComparing(Comparator<? super T> next) {
        Objects.requireNonNull(next);
        if (kind > NULLS_LAST) {
            return new ComposedComparator<T>(CHAIN, this, next);
        }
        return new ComposedComparator<T>(kind, first == null ? next : new ComposedComparator<T>(CHAIN, first, next), null);
    }

    /** The reverse of a comparator that handles nulls is again one, since thenComparing treats those differently. */
    @Override
    public Comparator<T> reversed() {
        if (kind > NULLS_LAST) {
            return Collections.reverseOrder(this);
        }
        return new ComposedComparator<T>(NULLS_LAST - kind, first == null ? null : Collections.reverseOrder(first), null);
    }
}
