package desugar.backport;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.TreeMap;
import java.util.Vector;

/** Notices that a function has changed the collection that is calling it. */
@Backports
final class Changes {
    /** Returns a number that a structural change alters, or 0 for a collection that does not fail fast. */
    static int stampOf(Object collection) {
        if (collection instanceof HashMap || collection instanceof TreeMap || collection instanceof IdentityHashMap
                || collection instanceof Hashtable && !(collection instanceof Properties)) {
            Object count = Hidden.MOD_COUNT.get(collection);
            return count != null ? (Integer) count : Originals.size((Map<?, ?>) collection);
        }
        if (collection instanceof ArrayList || collection instanceof Vector || Wrappers.is(collection, "java.util.ArrayList$SubList")) {
            Object count = Hidden.MOD_COUNT.get(collection);
            return count != null ? (Integer) count : Originals.size((List<?>) collection);
        }
        if (collection instanceof PriorityQueue) {
            return Hidden.MOD_COUNT.getInt(collection, 0);
        }
        boolean isView = Wrappers.is(collection, "java.util.HashMap$") || Wrappers.is(collection, "java.util.LinkedHashMap$")
                || collection instanceof Map && Wrappers.is(collection, "java.util.TreeMap$");
        Object owner = isView ? Hidden.OWNER.get(collection) : null;
        return owner == null ? 0 : stampOf(owner);
    }

    static void check(Object collection, int stamp) {
        if (stampOf(collection) != stamp) {
            throw new ConcurrentModificationException();
        }
    }

    /** Makes the iterators and sublists of an ArrayList or a Vector fail, as they do once it has been sorted. */
    static void count(List<?> list) {
        Hidden.MOD_COUNT.set(list, Hidden.MOD_COUNT.getInt(list, 0) + 1);
    }
}
