package desugar.backport;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Properties;
import java.util.WeakHashMap;

/** Hash tables that take a number of entries without growing. */
@Backports
final class HashFactories {
    static int capacityFor(int count, String noun) {
        if (count < 0) {
            throw new IllegalArgumentException("Negative number of " + noun + ": " + count);
        }
        return (int) Math.ceil(count / 0.75);
    }
}

@Backports(HashMap.class)
final class HashMapFactory {
    public static <K, V> HashMap<K, V> newHashMap(int count) {
        return new HashMap<K, V>(HashFactories.capacityFor(count, "mappings"));
    }
}

@Backports(LinkedHashMap.class)
final class LinkedHashMapFactory {
    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int count) {
        return new LinkedHashMap<K, V>(HashFactories.capacityFor(count, "mappings"));
    }
}

@Backports(WeakHashMap.class)
final class WeakHashMapFactory {
    public static <K, V> WeakHashMap<K, V> newWeakHashMap(int count) {
        return new WeakHashMap<K, V>(HashFactories.capacityFor(count, "mappings"));
    }
}

@Backports(Properties.class)
final class PropertiesFactory {
    /** Returns null as the defaults for the older constructor. The capacity is only a hint, and is dropped. */
    public static Properties construct(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException();
        }
        return null;
    }
}

@Backports(HashSet.class)
final class HashSetFactory {
    public static <E> HashSet<E> newHashSet(int count) {
        return new HashSet<E>(HashFactories.capacityFor(count, "elements"));
    }
}

@Backports(LinkedHashSet.class)
final class LinkedHashSetFactory {
    public static <E> LinkedHashSet<E> newLinkedHashSet(int count) {
        return new LinkedHashSet<E>(HashFactories.capacityFor(count, "elements"));
    }
}
