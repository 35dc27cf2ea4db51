package desugar.backport;

import java.util.List;
import java.util.NoSuchElementException;

@Backports(List.class)
final class ListMethods {
    public static <E> E getFirst(List<E> self) {
        return requireElements(self).get(0);
    }

    private static <E> List<E> requireElements(List<E> list) {
        if (list.isEmpty()) {
            throw new NoSuchElementException();
        }
        return list;
    }
}
