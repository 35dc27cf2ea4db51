package desugar.backport;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A TreeMap has its own code for these, which does not call a subclass's get or put as the defaults of Map do. */
@Backports
@Changed(in = 15, of = TreeMap.class, onAndroid = 0)
final class TreeMapChanges {
    public static <K, V> V putIfAbsent(TreeMap<K, V> self, K key, V value) {
        return inherits(self, "putIfAbsent", Object.class, Object.class) ? MapMethods.putIfAbsent(self, key, value) : self.putIfAbsent(key, value);
    }

    public static <K, V> V computeIfAbsent(TreeMap<K, V> self, K key, Function<? super K, ? extends V> function) {
        return inherits(self, "computeIfAbsent", Object.class, Function.class)
                ? MapComputations.computeIfAbsent(self, key, function) : self.computeIfAbsent(key, function);
    }

    public static <K, V> V computeIfPresent(TreeMap<K, V> self, K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return inherits(self, "computeIfPresent", Object.class, BiFunction.class)
                ? MapComputations.computeIfPresent(self, key, function) : self.computeIfPresent(key, function);
    }

    public static <K, V> V compute(TreeMap<K, V> self, K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return inherits(self, "compute", Object.class, BiFunction.class) ? MapComputations.compute(self, key, function) : self.compute(key, function);
    }

    public static <K, V> V merge(TreeMap<K, V> self, K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return inherits(self, "merge", Object.class, Object.class, BiFunction.class)
                ? MapComputations.merge(self, key, value, function) : self.merge(key, value, function);
    }

    /** Says whether a map is of a subclass that would run the default of Map. */
    private static boolean inherits(TreeMap<?, ?> map, String name, Class<?>... parameters) {
        try {
            return map.getClass() != TreeMap.class && map.getClass().getMethod(name, parameters).getDeclaringClass() == Map.class;
        } catch (NoSuchMethodException | NoClassDefFoundError beforeJava8OrSomeMethodNamesAMissingType) {
            return false;
        }
    }
}
