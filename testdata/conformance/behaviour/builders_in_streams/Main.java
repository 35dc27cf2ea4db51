// release: 11
// min-target: 8
package builders_in_streams;

import java.util.Comparator;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Streams and comparators put builders in their natural order. */
public class Main {
    static Stream<StringBuilder> builders() {
        return Stream.of("ba", "c", "ab").map(StringBuilder::new);
    }

    public static void main(String[] args) {
        System.out.println(builders().sorted().collect(Collectors.toList()));
        System.out.println(builders().max(Comparator.naturalOrder()).get() + " " + builders().min(Comparable::compareTo).get());
        System.out.println(builders().collect(Collectors.toCollection(TreeSet::new)) + " " + builders().collect(Collectors.toCollection(ConcurrentSkipListSet::new)));
        System.out.println(Stream.of("ab", "ba").min(Comparator.comparing(text -> new StringBuilder(text).reverse())).get());
    }
}
