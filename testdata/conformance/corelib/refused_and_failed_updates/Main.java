// release: 21
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// Unmodifiable collections refuse even an update that would change nothing, a function that changes
// its collection is found out, and one that throws leaves the list as it was.
package refused_and_failed_updates;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class Main {
    static void attempt(String label, Runnable update) {
        try {
            update.run();
            System.out.println(label + ": done");
        } catch (RuntimeException e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        Map<String, Integer> map = new HashMap<>(Map.of("a", 1));
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        attempt("wrapped map", () -> Collections.unmodifiableMap(map).computeIfAbsent("a", k -> 2));
        attempt("wrapped list", () -> Collections.unmodifiableList(list).removeIf(n -> false));
        attempt("toList", () -> Stream.of(1).toList().removeIf(n -> false));
        attempt("collected", () -> Stream.of(1).collect(Collectors.toUnmodifiableSet()).removeIf(n -> false));
        attempt("removeFirst", () -> List.of().removeFirst());
        attempt("removeLast", () -> List.of().removeLast());

        attempt("throwing filter", () -> list.removeIf(n -> 6 / (3 - n) > 0));
        System.out.println(list);
        attempt("removal in forEach", () -> list.forEach(n -> list.remove((Object) (n == 2 ? n : 0))));
    }
}
