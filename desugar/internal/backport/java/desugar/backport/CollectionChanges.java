package desugar.backport;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@Backports
final class CollectionChanges {
    /** The list of Arrays.asList gave an array of its elements' type, into which nothing else could be stored. */
    @Changed(in = 9, of = {Collection.class, List.class})
    public static Object[] toArray(Collection<?> self) {
        Object[] elements = self.toArray();
        if (elements == null || elements.getClass() == Object[].class || self.getClass().getClassLoader() != Object.class.getClassLoader()) {
            return elements;
        }
        Object[] copy = new Object[elements.length];
        System.arraycopy(elements, 0, copy, 0, copy.length);
        return copy;
    }

    /** The list sorts itself, which a CopyOnWriteArrayList cannot do through its iterator. */
    @Changed(in = 8, of = Collections.class)
    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    @Changed(in = 8, of = Collections.class)
    public static void sort(List<?> list) {
        list.sort(null);
    }

    /** An empty text has one part, as it has for split. */
    @Changed(in = 9, of = Pattern.class)
    public static Stream<String> splitAsStream(Pattern self, CharSequence text) {
        return text.length() == 0 ? Stream.of("") : self.splitAsStream(text);
    }
}
