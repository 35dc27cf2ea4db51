package desugar.backport;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

@Backports(ConcurrentHashMap.class)
final class ConcurrentHashMapMethods {
    public static <K> Set<K> newKeySet() {
        return Collections.newSetFromMap(new ConcurrentHashMap<K, Boolean>());
    }

    public static <K> Set<K> newKeySet(int capacity) {
        return Collections.newSetFromMap(new ConcurrentHashMap<K, Boolean>(capacity));
    }

    public static long mappingCount(ConcurrentHashMap<?, ?> self) {
        return Originals.size(self);
    }
}
