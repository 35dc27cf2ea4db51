package desugar.backport;

import desugar.backport.Changed.HoldsBuilders;
import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.MayHoldBuilders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Function;
import java.util.stream.Stream;

/** The natural order includes StringBuilder and StringBuffer. These members keep no comparator, so a needless change does not show. */
@Backports
@Changed(in = 11, of = {Collections.class, Arrays.class, Stream.class, Comparator.class, Map.Entry.class})
@MayHoldBuilders
@InPlace
final class OrderChanges {
    public static void sort(List<Object> list) {
        Collections.sort(list, BuilderOrder.implicit());
    }

    @Changed(of = Collections.class)
    public static void sort(List<Object> list, Comparator<Object> order) {
        Collections.sort(list, BuilderOrder.orImplicit(order));
    }

    @Changed(of = {List.class, ArrayList.class, LinkedList.class, Vector.class, CopyOnWriteArrayList.class})
    public static void sort_ofList(List<Object> self, Comparator<Object> order) {
        self.sort(BuilderOrder.orImplicit(order));
    }

    public static Object max(Collection<Object> elements) {
        return Collections.max(elements, BuilderOrder.implicit());
    }

    public static Object min(Collection<Object> elements) {
        return Collections.min(elements, BuilderOrder.implicit());
    }

    public static int binarySearch(List<Object> list, Object key) {
        return Collections.binarySearch(list, key, BuilderOrder.implicit());
    }

    public static void sort(Object[] array) {
        Arrays.sort(array, BuilderOrder.implicit());
    }

    public static void sort(Object[] array, Comparator<Object> order) {
        Arrays.sort(array, BuilderOrder.orImplicit(order));
    }

    public static void sort(Object[] array, int from, int to) {
        Arrays.sort(array, from, to, BuilderOrder.implicit());
    }

    public static void parallelSort(Comparable<?>[] array) {
        Arrays.parallelSort(array, BuilderOrder.implicit());
    }

    public static void parallelSort(Comparable<?>[] array, int from, int to) {
        Arrays.parallelSort(array, from, to, BuilderOrder.implicit());
    }

    public static int binarySearch(Object[] array, Object key) {
        return Arrays.binarySearch(array, key, BuilderOrder.implicit());
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return Arrays.binarySearch(array, from, to, key, BuilderOrder.implicit());
    }

    public static Stream<Object> sorted(Stream<Object> self) {
        return self.sorted(BuilderOrder.explicit());
    }

    public static Comparator<Object> comparing(Function<Object, Object> key) {
        return Comparator.comparing(key, BuilderOrder.explicit());
    }

    public static Comparator<Object> thenComparing(Comparator<Object> self, Function<Object, Object> key) {
        return self.thenComparing(key, BuilderOrder.explicit());
    }

    public static Comparator<Map.Entry<Object, Object>> comparingByKey() {
        return Map.Entry.comparingByKey(BuilderOrder.explicit());
    }

    public static Comparator<Map.Entry<Object, Object>> comparingByValue() {
        return Map.Entry.comparingByValue(BuilderOrder.explicit());
    }
}

@Backports
@Changed(in = 11, of = {Comparator.class, Collections.class})
@HoldsBuilders
@InPlace
final class OrderOfComparators {
    public static Comparator<Object> naturalOrder() {
        return BuilderOrder.explicit();
    }

    public static Comparator<Object> reverseOrder() {
        return BuilderOrder.reversedOrder();
    }
}

/** A collection in its natural order still says that it has no comparator. */
@Backports
@Changed(in = 11)
@HoldsBuilders
final class OrderOfCollections {
    @Changed(of = {SortedSet.class, NavigableSet.class, TreeSet.class, ConcurrentSkipListSet.class})
    public static Comparator<?> comparator(SortedSet<?> self) {
        return BuilderOrder.asGiven(self.comparator());
    }

    @Changed(of = {SortedMap.class, NavigableMap.class, TreeMap.class, ConcurrentSkipListMap.class})
    public static Comparator<?> comparator(SortedMap<?, ?> self) {
        return BuilderOrder.asGiven(self.comparator());
    }

    @Changed(of = {PriorityQueue.class})
    public static Comparator<?> comparator(PriorityQueue<?> self) {
        return BuilderOrder.asGiven(self.comparator());
    }

    @Changed(of = {PriorityBlockingQueue.class})
    public static Comparator<?> comparator(PriorityBlockingQueue<?> self) {
        return BuilderOrder.asGiven(self.comparator());
    }
}

@Backports
@Changed(in = 11, of = TreeSet.class)
@HoldsBuilders
final class OrderOfTreeSets {
    @InPlace
    public static TreeSet<Object> construct() {
        return new TreeSet<>(BuilderOrder.implicit());
    }

    @InPlace
    public static TreeSet<Object> construct(Comparator<Object> order) {
        return new TreeSet<>(BuilderOrder.orImplicit(order));
    }

    public static TreeSet<Object> create(Collection<?> elements) {
        TreeSet<Object> made = new TreeSet<>(BuilderOrder.implicit());
        made.addAll(elements);
        return made;
    }
}

@Backports
@Changed(in = 11, of = ConcurrentSkipListSet.class)
@HoldsBuilders
final class OrderOfConcurrentSkipListSets {
    @InPlace
    public static ConcurrentSkipListSet<Object> construct() {
        return new ConcurrentSkipListSet<>(BuilderOrder.implicit());
    }

    @InPlace
    public static ConcurrentSkipListSet<Object> construct(Comparator<Object> order) {
        return new ConcurrentSkipListSet<>(BuilderOrder.orImplicit(order));
    }

    public static ConcurrentSkipListSet<Object> create(Collection<?> elements) {
        ConcurrentSkipListSet<Object> made = new ConcurrentSkipListSet<>(BuilderOrder.implicit());
        made.addAll(elements);
        return made;
    }
}

@Backports
@Changed(in = 11, of = TreeMap.class)
@HoldsBuilders
final class OrderOfTreeMaps {
    @InPlace
    public static TreeMap<Object, Object> construct() {
        return new TreeMap<>(BuilderOrder.implicit());
    }

    @InPlace
    public static TreeMap<Object, Object> construct(Comparator<Object> order) {
        return new TreeMap<>(BuilderOrder.orImplicit(order));
    }

    public static TreeMap<Object, Object> create(Map<?, ?> entries) {
        TreeMap<Object, Object> made = new TreeMap<>(BuilderOrder.implicit());
        made.putAll(entries);
        return made;
    }
}

@Backports
@Changed(in = 11, of = ConcurrentSkipListMap.class)
@HoldsBuilders
final class OrderOfConcurrentSkipListMaps {
    @InPlace
    public static ConcurrentSkipListMap<Object, Object> construct() {
        return new ConcurrentSkipListMap<>(BuilderOrder.implicit());
    }

    @InPlace
    public static ConcurrentSkipListMap<Object, Object> construct(Comparator<Object> order) {
        return new ConcurrentSkipListMap<>(BuilderOrder.orImplicit(order));
    }

    public static ConcurrentSkipListMap<Object, Object> create(Map<?, ?> entries) {
        ConcurrentSkipListMap<Object, Object> made = new ConcurrentSkipListMap<>(BuilderOrder.implicit());
        made.putAll(entries);
        return made;
    }
}

@Backports
@Changed(in = 11, of = PriorityQueue.class)
@HoldsBuilders
final class OrderOfPriorityQueues {
    @InPlace
    public static PriorityQueue<Object> construct() {
        return new PriorityQueue<>(11, BuilderOrder.implicit());
    }

    @InPlace
    public static PriorityQueue<Object> construct(int capacity) {
        return new PriorityQueue<>(capacity, BuilderOrder.implicit());
    }

    @InPlace
    public static PriorityQueue<Object> construct(int capacity, Comparator<Object> order) {
        return new PriorityQueue<>(capacity, BuilderOrder.orImplicit(order));
    }

    public static PriorityQueue<Object> create(Collection<?> elements) {
        if (elements instanceof SortedSet || elements instanceof PriorityQueue || !BuilderOrder.isNeededFor(elements)) {
            return new PriorityQueue<>(elements);
        }
        PriorityQueue<Object> made = new PriorityQueue<>(elements.size(), BuilderOrder.implicit());
        made.addAll(elements);
        return made;
    }
}

@Backports
@Changed(in = 11, of = PriorityBlockingQueue.class)
@HoldsBuilders
final class OrderOfPriorityBlockingQueues {
    @InPlace
    public static PriorityBlockingQueue<Object> construct() {
        return new PriorityBlockingQueue<>(11, BuilderOrder.implicit());
    }

    @InPlace
    public static PriorityBlockingQueue<Object> construct(int capacity) {
        return new PriorityBlockingQueue<>(capacity, BuilderOrder.implicit());
    }

    @InPlace
    public static PriorityBlockingQueue<Object> construct(int capacity, Comparator<Object> order) {
        return new PriorityBlockingQueue<>(capacity, BuilderOrder.orImplicit(order));
    }

    public static PriorityBlockingQueue<Object> create(Collection<?> elements) {
        if (elements instanceof SortedSet || elements instanceof PriorityBlockingQueue || !BuilderOrder.isNeededFor(elements)) {
            return new PriorityBlockingQueue<>(elements);
        }
        PriorityBlockingQueue<Object> made = new PriorityBlockingQueue<>(elements.size(), BuilderOrder.implicit());
        made.addAll(elements);
        return made;
    }
}
