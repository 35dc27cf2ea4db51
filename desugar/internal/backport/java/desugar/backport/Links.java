package desugar.backport;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;

/** Reaches the list that runs through a LinkedHashMap. Up to Java 7 it is a ring with a header, and later it has a head and a tail. */
final class Links {
    private static final Hidden HEADER = Hidden.named("header");
    private static final Hidden HEAD = Hidden.named("head");
    private static final Hidden TAIL = Hidden.named("tail");
    private static final Hidden BEFORE = Hidden.named("before");
    private static final Hidden AFTER = Hidden.named("after");
    private static final Hidden ACCESS_ORDER = Hidden.named("accessOrder");
    private static final Hidden MAP_OF_SET = Hidden.named("map");

    private Links() {
    }

    /** Returns the map that holds a set's elements, or null if the JVM keeps it closed. */
    @SuppressWarnings("unchecked")
    static <E> LinkedHashMap<E, Object> mapOf(LinkedHashSet<E> set) {
        return (LinkedHashMap<E, Object>) MAP_OF_SET.get(set);
    }

    /** Returns null if the map is null or empty, or if the JVM keeps it closed. */
    @SuppressWarnings("unchecked")
    static <K, V> Map.Entry<K, V> last(LinkedHashMap<K, V> map) {
        if (map == null || ACCESS_ORDER.get(map) == null) {
            return null;
        }
        Object header = HEADER.get(map);
        Object last = header == null ? TAIL.get(map) : BEFORE.get(header);
        // Android may open some of the fields and hide the others.
        boolean isOpen = last != null && (header != null || HEAD.select(map) != null) && BEFORE.select(last) != null && AFTER.select(last) != null;
        return isOpen && last != header ? (Map.Entry<K, V>) last : null;
    }

    /** Moves the entry of a key, which must be in a map for which {@link #last} works. */
    static void move(LinkedHashMap<?, ?> map, Object key, boolean toFront) {
        Object order = ACCESS_ORDER.get(map);
        ACCESS_ORDER.set(map, true);
        try {
            Originals.get(map, key, true);
        } finally {
            ACCESS_ORDER.set(map, order);
        }
        if (toFront) {
            rotate(map);
        }
    }

    /** Makes the last entry the first. */
    private static void rotate(LinkedHashMap<?, ?> map) {
        Object header = HEADER.get(map);
        Object moved = last(map);
        Object first = header == null ? HEAD.get(map) : AFTER.get(header);
        if (moved == first) {
            return;
        }
        Object newLast = BEFORE.get(moved);
        AFTER.set(newLast, header);
        BEFORE.set(moved, header);
        AFTER.set(moved, first);
        BEFORE.set(first, moved);
        if (header == null) {
            HEAD.set(map, moved);
            TAIL.set(map, newLast);
        } else {
            AFTER.set(header, moved);
            BEFORE.set(header, newLast);
        }
        Hidden.MOD_COUNT.set(map, Hidden.MOD_COUNT.getInt(map, 0) + 1);
    }
}
