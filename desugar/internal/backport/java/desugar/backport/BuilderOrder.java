package desugar.backport;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;

/** The natural order, for a JVM on which StringBuilder and StringBuffer are not Comparable. */
@SuppressWarnings("serial") // It is never written as itself.
final class BuilderOrder implements Comparator<Object>, Serializable {
    private static final boolean IS_NEEDED = !Comparable.class.isAssignableFrom(StringBuilder.class);
    private static final Comparator<Object> IMPLICIT = IS_NEEDED ? new BuilderOrder("implicit") : null;
    private static final Comparator<Object> EXPLICIT = IS_NEEDED ? new BuilderOrder("natural") : natural();

    private final String name;

    private BuilderOrder(String name) {
        this.name = name;
    }

    /** Returns what stands for a comparator of null. */
    static Comparator<Object> implicit() {
        return IMPLICIT;
    }

    static Comparator<Object> explicit() {
        return EXPLICIT;
    }

    static Comparator<Object> reversedOrder() {
        return Collections.reverseOrder(EXPLICIT);
    }

    static Comparator<Object> orImplicit(Comparator<Object> order) {
        return order == null ? IMPLICIT : order;
    }

    /** Each package has a class of its own for this, so the name has to tell. */
    static Comparator<?> asGiven(Comparator<?> order) {
        return order != null && order.getClass().isSynthetic() && order.toString().equals("implicit") ? null : order;
    }

    static boolean isNeededFor(Collection<?> elements) {
        return IS_NEEDED && !elements.isEmpty() && elements.iterator().next() instanceof Appendable;
    }

    private static Comparator<Object> natural() {
        return Collections.reverseOrder(Collections.reverseOrder());
    }

    @Override
    public int compare(Object a, Object b) {
        return ComparableBuilders.compareTo(a, b);
    }

    @Override
    public String toString() {
        return name;
    }

    private Object writeReplace() {
        return this == IMPLICIT ? null : natural();
    }
}
