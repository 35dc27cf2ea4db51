package desugar.backport;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;

/** The collectors that fill a map of the caller's. streamsupport's do not call that map's merge, computeIfAbsent and replaceAll. */
final class SuppliedMaps {
    private SuppliedMaps() {
    }

    static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> keys, Function<? super T, ? extends V> values,
            BinaryOperator<V> merger, Supplier<M> maps) {
        return Collector.of(maps, (map, element) -> map.merge(keys.apply(element), values.apply(element), merger), joiner(merger));
    }

    static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toConcurrentMap(Function<? super T, ? extends K> keys, Function<? super T, ? extends V> values,
            BinaryOperator<V> merger, Supplier<M> maps) {
        return Collector.of(maps, (map, element) -> map.merge(keys.apply(element), values.apply(element), merger), joiner(merger),
                Collector.Characteristics.CONCURRENT, Collector.Characteristics.UNORDERED);
    }

    static Collector<Object, ?, ?> groupingBy(Function<Object, ?> classifier, Supplier<Map<Object, Object>> maps, Collector<Object, Object, ?> downstream) {
        return grouping(classifier, maps, downstream, false);
    }

    static Collector<Object, ?, ?> groupingByConcurrent(Function<Object, ?> classifier, Supplier<Map<Object, Object>> maps, Collector<Object, Object, ?> downstream) {
        return grouping(classifier, maps, downstream, !downstream.characteristics().contains(Collector.Characteristics.CONCURRENT),
                Collector.Characteristics.CONCURRENT, Collector.Characteristics.UNORDERED);
    }

    private static Collector<Object, ?, ?> grouping(Function<Object, ?> classifier, Supplier<Map<Object, Object>> maps, Collector<Object, Object, ?> downstream,
            boolean locksGroups, Collector.Characteristics... traits) {
        Supplier<Object> groups = downstream.supplier();
        BiConsumer<Object, Object> adder = downstream.accumulator();
        BiConsumer<Map<Object, Object>, Object> accumulator = (map, element) -> {
            Object key = Objects.requireNonNull(classifier.apply(element), "element cannot be mapped to a null key");
            Object group = map.computeIfAbsent(key, absent -> groups.get());
            if (!locksGroups) {
                adder.accept(group, element);
                return;
            }
            synchronized (group) {
                adder.accept(group, element);
            }
        };
        if (downstream.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)) {
            return Collector.of(maps, accumulator, joiner(downstream.combiner()), traits);
        }
        Function<Object, ?> finisher = downstream.finisher();
        return Collector.of(maps, accumulator, joiner(downstream.combiner()), map -> {
            map.replaceAll((key, group) -> finisher.apply(group));
            return map;
        }, traits);
    }

    private static <K, V, M extends Map<K, V>> BinaryOperator<M> joiner(BinaryOperator<V> merger) {
        return (left, right) -> {
            for (Map.Entry<K, V> entry : right.entrySet()) {
                left.merge(entry.getKey(), entry.getValue(), merger);
            }
            return left;
        };
    }
}
