// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// A word index kept with the default methods of Map, Collection, List and Iterator, and with
// composed functions and predicates.
package collection_default_methods;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

public class Main {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>(Arrays.asList(" Rain", "on", "the ", "roof", "", "RAIN", "on", "rye"));
        Function<String, String> trim = String::trim;
        words.replaceAll(trim.andThen(String::toLowerCase)::apply);
        Predicate<String> empty = String::isEmpty;
        System.out.println(words.removeIf(empty.or(Predicate.isEqual("the"))) + " " + words);

        Map<String, Integer> counts = new LinkedHashMap<>();
        TreeMap<Character, List<String>> byInitial = new TreeMap<>();
        words.forEach(word -> {
            counts.merge(word, 1, Integer::sum);
            byInitial.computeIfAbsent(word.charAt(0), initial -> new ArrayList<>()).add(word);
        });
        byInitial.forEach((initial, group) -> System.out.println(initial + " " + group));

        counts.computeIfPresent("rye", (word, count) -> null);
        counts.compute("sun", (word, count) -> count == null ? 0 : count + 1);
        counts.replaceAll((word, count) -> count * word.length());
        System.out.println(counts);

        List<Map.Entry<String, Integer>> ranking = new ArrayList<>(counts.entrySet());
        ranking.sort(Map.Entry.<String, Integer>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()));
        Iterator<Map.Entry<String, Integer>> entries = ranking.iterator();
        System.out.println("winner " + entries.next());
        entries.forEachRemaining(System.out::println);
    }
}
