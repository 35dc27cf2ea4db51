// release: 21
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// A switch label names a constant of java.time, and streams run over reversed views.
package library_types_in_newer_code;

import java.time.DayOfWeek;
import java.util.*;
import java.util.stream.*;

public class Main {
    static String kind(Object day) {
        return switch (day) {
            case DayOfWeek.MONDAY -> "start";
            case DayOfWeek other -> "later";
            default -> "no day";
        };
    }

    public static void main(String[] args) {
        System.out.println(kind(DayOfWeek.MONDAY) + " " + kind(DayOfWeek.FRIDAY) + " " + kind("MONDAY"));
        var linked = new LinkedList<>(List.of(1, 2, 3));
        System.out.println(linked.reversed().stream().map(n -> n * 2).collect(Collectors.toList()));
        linked.reversed().forEach(System.out::println);
        linked.reversed().sort(null);
        linked.reversed().removeIf(n -> n == 2);
        System.out.println(linked + " " + new LinkedHashSet<>(linked).reversed().stream().findFirst().get());
        var map = new LinkedHashMap<>(new TreeMap<>(Map.of("a", 1, "b", 2)));
        map.reversed().forEach((key, value) -> System.out.println(key + value));
        System.out.println(map.reversed().values().stream().map(String::valueOf).collect(Collectors.joining()));
    }
}
