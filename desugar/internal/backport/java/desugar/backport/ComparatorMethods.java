package desugar.backport;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

@Backports(Comparator.class)
final class ComparatorMethods {
    /** Needs no class of ours, so it is serializable and equal across packages. */
    public static <T> Comparator<T> naturalOrder() {
        return Collections.reverseOrder(Collections.<T>reverseOrder());
    }

    public static <T> Comparator<T> reverseOrder() {
        return Collections.reverseOrder();
    }

    public static <T> Comparator<T> reversed(Comparator<T> self) {
        return Collections.reverseOrder(self);
    }

    public static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return new ComposedComparator<T>(ComposedComparator.NULLS_FIRST, order, null);
    }

    public static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return new ComposedComparator<T>(ComposedComparator.NULLS_LAST, order, null);
    }

    public static <T> Comparator<T> thenComparing(Comparator<T> self, Comparator<? super T> next) {
        return new ComposedComparator<T>(ComposedComparator.CHAIN, self, Objects.requireNonNull(next));
    }

    /** streamsupport's versions of this and the following ones do not call the receiver's thenComparing. */
    public static <T, U> Comparator<T> thenComparing(Comparator<T> self, Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return self.thenComparing(Comparator.<T, U>comparing(key, order));
    }

    public static <T, U extends Comparable<? super U>> Comparator<T> thenComparing(Comparator<T> self, Function<? super T, ? extends U> key) {
        return self.thenComparing(Comparator.<T, U>comparing(key));
    }

    public static <T> Comparator<T> thenComparingInt(Comparator<T> self, ToIntFunction<? super T> key) {
        return self.thenComparing(Comparator.<T>comparingInt(key));
    }

    public static <T> Comparator<T> thenComparingLong(Comparator<T> self, ToLongFunction<? super T> key) {
        return self.thenComparing(Comparator.<T>comparingLong(key));
    }

    public static <T> Comparator<T> thenComparingDouble(Comparator<T> self, ToDoubleFunction<? super T> key) {
        return self.thenComparing(Comparator.<T>comparingDouble(key));
    }
}

@Backports(Map.Entry.class)
final class EntryComparators {
    public static <K, V> Comparator<Map.Entry<K, V>> comparingByKey() {
        return comparingByKey(ComparatorMethods.<K>naturalOrder());
    }

    public static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) {
        return new ComposedComparator<Map.Entry<K, V>>(ComposedComparator.BY_KEY, Objects.requireNonNull(order), null);
    }

    public static <K, V> Comparator<Map.Entry<K, V>> comparingByValue() {
        return comparingByValue(ComparatorMethods.<V>naturalOrder());
    }

    public static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) {
        return new ComposedComparator<Map.Entry<K, V>>(ComposedComparator.BY_VALUE, Objects.requireNonNull(order), null);
    }
}
