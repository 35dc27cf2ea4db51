import java.util.ArrayList;
import java.util.List;

/** Samples of collections, functions, streams and concurrent classes. */
final class CollectionSamples {
    static void register() {
        Samples.type("List", d -> {
            List<Object> list = new ArrayList<>();
            for (int n = d.between(0, 4); n > 0; n--) {
                list.add(d.of("Object"));
            }
            return list;
        });
    }
}
