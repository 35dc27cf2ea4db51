package desugar.backport;

import java.util.Comparator;
import java.util.List;

/** Collections.sort as from Java 8, where it leaves the work to the list. */
final class Sorts {
    private Sorts() {
    }

    static void sort(List<?> list) {
        list.sort(null);
    }

    static <E> void sort(List<E> list, Comparator<? super E> order) {
        list.sort(order);
    }
}
