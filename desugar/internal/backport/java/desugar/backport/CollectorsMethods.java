package desugar.backport;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Backports(Collectors.class)
final class CollectorsMethods {
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), list -> ImmutableList.wrap(list.toArray()));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.<T>toSet(), set -> ImmutableSet.wrap(set.toArray()));
    }

    /** Java 8's toMap names a value where it means the duplicate key. */
    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(Function<? super T, ? extends K> keyMapper,
            Function<? super T, ? extends V> valueMapper) {
        Objects.requireNonNull(keyMapper, "keyMapper");
        Objects.requireNonNull(valueMapper, "valueMapper");
        BiConsumer<Map<K, V>, T> accumulator = (map, element) -> putNew(map, keyMapper.apply(element), valueMapper.apply(element));
        return Collector.of(HashMap::new, accumulator, (left, right) -> {
            for (Map.Entry<K, V> entry : right.entrySet()) {
                putNew(left, entry.getKey(), entry.getValue());
            }
            return left;
        }, map -> Map.copyOf(map));
    }

    private static <K, V> void putNew(Map<K, V> map, K key, V value) {
        V old = map.put(key, Objects.requireNonNull(value));
        if (old != null) {
            throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
        }
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(Function<? super T, ? extends K> keyMapper,
            Function<? super T, ? extends V> valueMapper, BinaryOperator<V> mergeFunction) {
        Objects.requireNonNull(keyMapper, "keyMapper");
        Objects.requireNonNull(valueMapper, "valueMapper");
        Objects.requireNonNull(mergeFunction, "mergeFunction");
        return Collectors.collectingAndThen(Collectors.<T, K, V>toMap(keyMapper, valueMapper, mergeFunction), map -> Map.copyOf(map));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> predicate, Collector<? super T, A, R> downstream) {
        BiConsumer<A, ? super T> accumulator = downstream.accumulator();
        return feeding(downstream, (A state, T element) -> {
            if (predicate.test(element)) {
                accumulator.accept(state, element);
            }
        });
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> mapper,
            Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> accumulator = downstream.accumulator();
        return feeding(downstream, (A state, T element) -> {
            try (Stream<? extends U> results = mapper.apply(element)) {
                if (results != null) {
                    results.sequential().forEach(result -> accumulator.accept(state, result));
                }
            }
        });
    }

    private static <T, A, R> Collector<T, A, R> feeding(Collector<?, A, R> downstream, BiConsumer<A, T> accumulator) {
        Collector.Characteristics[] traits = downstream.characteristics().toArray(new Collector.Characteristics[0]);
        return Collector.of(downstream.supplier(), accumulator, downstream.combiner(), downstream.finisher(), traits);
    }

    @SuppressWarnings("unchecked")
    public static <T, A, B, X, Y, R> Collector<T, ?, R> teeing(Collector<? super T, A, X> first, Collector<? super T, B, Y> second,
            BiFunction<? super X, ? super Y, R> merger) {
        Objects.requireNonNull(first, "downstream1");
        Objects.requireNonNull(second, "downstream2");
        Objects.requireNonNull(merger, "merger");
        BiConsumer<A, ? super T> intoFirst = first.accumulator();
        BiConsumer<B, ? super T> intoSecond = second.accumulator();
        Set<Collector.Characteristics> traits = new HashSet<>(first.characteristics());
        traits.retainAll(second.characteristics());
        traits.remove(Collector.Characteristics.IDENTITY_FINISH);
        return Collector.<T, Object[], R>of(
                () -> new Object[] {first.supplier().get(), second.supplier().get()},
                (pair, element) -> {
                    intoFirst.accept((A) pair[0], element);
                    intoSecond.accept((B) pair[1], element);
                },
                (left, right) -> new Object[] {first.combiner().apply((A) left[0], (A) right[0]), second.combiner().apply((B) left[1], (B) right[1])},
                pair -> merger.apply(first.finisher().apply((A) pair[0]), second.finisher().apply((B) pair[1])),
                traits.toArray(new Collector.Characteristics[0]));
    }
}
