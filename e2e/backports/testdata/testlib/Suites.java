import static com.google.common.collect.testing.features.CollectionFeature.ALLOWS_NULL_VALUES;
import static com.google.common.collect.testing.features.CollectionFeature.KNOWN_ORDER;
import static com.google.common.collect.testing.features.CollectionFeature.SERIALIZABLE;
import static com.google.common.collect.testing.features.CollectionFeature.SUPPORTS_ITERATOR_REMOVE;

import com.google.common.collect.testing.CollectionTestSuiteBuilder;
import com.google.common.collect.testing.FeatureSpecificTestSuiteBuilder;
import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.NavigableSetTestSuiteBuilder;
import com.google.common.collect.testing.QueueTestSuiteBuilder;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.SortedMapTestSuiteBuilder;
import com.google.common.collect.testing.SortedSetTestSuiteBuilder;
import com.google.common.collect.testing.TestStringCollectionGenerator;
import com.google.common.collect.testing.TestStringListGenerator;
import com.google.common.collect.testing.TestStringMapGenerator;
import com.google.common.collect.testing.TestStringQueueGenerator;
import com.google.common.collect.testing.TestStringSetGenerator;
import com.google.common.collect.testing.TestStringSortedMapGenerator;
import com.google.common.collect.testing.TestStringSortedSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import com.google.common.collect.testing.features.ListFeature;
import com.google.common.collect.testing.features.MapFeature;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import junit.framework.TestFailure;
import junit.framework.TestResult;

/** Runs Guava's suites over what the backports supply. It prints the number of tests in each, and every failure. */
public class Suites {
    static void run(String name, FeatureSpecificTestSuiteBuilder<?, ?> builder, Feature<?>... features) {
        TestResult result = new TestResult();
        builder.named(name).withFeatures(CollectionSize.ANY).withFeatures(features).createTestSuite().run(result);
        System.out.println("ran " + result.runCount() + " in " + name);
        for (Enumeration<TestFailure> failures : List.of(result.failures(), result.errors())) {
            for (TestFailure failure : Collections.list(failures)) {
                System.out.println("failed " + failure.failedTest() + "\t" + failure.thrownException().toString().replace('\n', ' '));
            }
        }
    }

    static List<String> backwards(String[] elements) {
        List<String> list = new ArrayList<>(Arrays.asList(elements));
        Collections.reverse(list);
        return list;
    }

    static <M extends Map<String, String>> M fill(M map, Map.Entry<String, String>[] entries) {
        for (Map.Entry<String, String> entry : entries) {
            map.put(entry.getKey(), entry.getValue());
        }
        return map;
    }

    static void list(String name, Function<String[], List<String>> maker, Feature<?>... features) {
        run(name, ListTestSuiteBuilder.using(new TestStringListGenerator() {
            @Override
            protected List<String> create(String[] elements) {
                return maker.apply(elements);
            }
        }), features);
    }

    static void set(String name, Function<String[], Set<String>> maker, Feature<?>... features) {
        run(name, SetTestSuiteBuilder.using(new TestStringSetGenerator() {
            @Override
            protected Set<String> create(String[] elements) {
                return maker.apply(elements);
            }
        }), features);
    }

    static void map(String name, Function<Map.Entry<String, String>[], Map<String, String>> maker, Feature<?>... features) {
        run(name, MapTestSuiteBuilder.using(new TestStringMapGenerator() {
            @Override
            protected Map<String, String> create(Map.Entry<String, String>[] entries) {
                return maker.apply(entries);
            }
        }), features);
    }

    static void queue(String name, Function<String[], Queue<String>> maker, Feature<?>... features) {
        run(name, QueueTestSuiteBuilder.using(new TestStringQueueGenerator() {
            @Override
            protected Queue<String> create(String[] elements) {
                return maker.apply(elements);
            }
        }), features);
    }

    static TestStringSortedSetGenerator sortedSets(Function<String[], SortedSet<String>> maker) {
        return new TestStringSortedSetGenerator() {
            @Override
            protected SortedSet<String> create(String[] elements) {
                return maker.apply(elements);
            }
        };
    }

    static TestStringSortedMapGenerator sortedMaps(Function<Map.Entry<String, String>[], SortedMap<String, String>> maker) {
        return new TestStringSortedMapGenerator() {
            @Override
            protected SortedMap<String, String> create(Map.Entry<String, String>[] entries) {
                return maker.apply(entries);
            }
        };
    }

    static void lists() {
        list("List.of", List::of, SERIALIZABLE);
        list("List.of reversed", elements -> List.copyOf(backwards(elements)).reversed());
        list("List.of sublist", elements -> List.of(elements).subList(0, elements.length));
        list("Stream.toList", elements -> Arrays.stream(elements).toList(), ALLOWS_NULL_VALUES, SERIALIZABLE);
        Feature<?>[] changeable = {ListFeature.GENERAL_PURPOSE, ALLOWS_NULL_VALUES};
        list("ArrayList reversed", elements -> backwards(elements).reversed(), changeable);
        list("LinkedList reversed", elements -> new LinkedList<>(backwards(elements)).reversed(), changeable);
        list("synchronized reversed", elements -> Collections.synchronizedList(backwards(elements)).reversed(), changeable);
        list("Vector", elements -> new Vector<>(Arrays.asList(elements)), changeable);
        list("checked list", elements -> Collections.checkedList(new ArrayList<>(Arrays.asList(elements)), String.class), changeable);
        Feature<?>[] copied = {
            CollectionFeature.SUPPORTS_ADD, CollectionFeature.SUPPORTS_REMOVE, ListFeature.SUPPORTS_SET,
            ListFeature.SUPPORTS_ADD_WITH_INDEX, ListFeature.SUPPORTS_REMOVE_WITH_INDEX, ALLOWS_NULL_VALUES,
        };
        list("CopyOnWriteArrayList reversed", elements -> new CopyOnWriteArrayList<>(backwards(elements)).reversed(), copied);
        queue("ArrayDeque reversed", elements -> new ArrayDeque<>(backwards(elements)).reversed(), CollectionFeature.GENERAL_PURPOSE, KNOWN_ORDER);
        queue("LinkedList reversed as a queue", elements -> new LinkedList<>(backwards(elements)).reversed(), CollectionFeature.GENERAL_PURPOSE, KNOWN_ORDER, ALLOWS_NULL_VALUES);
    }

    static void sets() {
        set("Set.copyOf", elements -> Set.copyOf(Arrays.asList(elements)), SERIALIZABLE);
        set("newKeySet", elements -> {
            Set<String> set = ConcurrentHashMap.newKeySet();
            Collections.addAll(set, elements);
            return set;
        }, CollectionFeature.GENERAL_PURPOSE, SERIALIZABLE);
        set("LinkedHashSet reversed", elements -> {
            LinkedHashSet<String> set = new LinkedHashSet<>();
            Arrays.stream(elements).distinct().forEach(set::addFirst);
            return set.reversed();
        }, CollectionFeature.GENERAL_PURPOSE, ALLOWS_NULL_VALUES, CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION);
        run("unmodifiableNavigableSet", NavigableSetTestSuiteBuilder.using(sortedSets(
                elements -> Collections.unmodifiableNavigableSet(new TreeSet<>(Arrays.asList(elements))))), KNOWN_ORDER, SERIALIZABLE);
        run("SortedSet reversed", SortedSetTestSuiteBuilder.using(sortedSets(elements -> {
            SortedSet<String> set = new TreeSet<>(Comparator.<String>reverseOrder());
            Collections.addAll(set, elements);
            return Collections.synchronizedSortedSet(set).reversed();
        })), KNOWN_ORDER, CollectionFeature.GENERAL_PURPOSE);
        run("sequencedValues reversed", CollectionTestSuiteBuilder.using(new TestStringCollectionGenerator() {
            @Override
            protected Collection<String> create(String[] elements) {
                LinkedHashMap<Integer, String> map = new LinkedHashMap<>();
                Arrays.asList(elements).forEach(element -> map.putFirst(map.size(), element));
                return map.sequencedValues().reversed();
            }
        }), CollectionFeature.REMOVE_OPERATIONS, KNOWN_ORDER, ALLOWS_NULL_VALUES);
    }

    static void maps() {
        map("Map.copyOf", entries -> Map.copyOf(fill(new HashMap<>(), entries)), SERIALIZABLE);
        Feature<?>[] withNulls = {MapFeature.GENERAL_PURPOSE, SUPPORTS_ITERATOR_REMOVE, MapFeature.ALLOWS_NULL_KEYS, MapFeature.ALLOWS_NULL_VALUES, MapFeature.ALLOWS_ANY_NULL_QUERIES};
        map("LinkedHashMap reversed", entries -> fill(new LinkedHashMap<>(), entries).reversed(), withNulls);
        map("HashMap", entries -> fill(new HashMap<>(), entries), withNulls);
        map("synchronized map", entries -> Collections.synchronizedMap(fill(new HashMap<>(), entries)), withNulls);
        map("checked map", entries -> Collections.checkedMap(fill(new HashMap<>(), entries), String.class, String.class), withNulls);
        map("Hashtable", entries -> fill(new Hashtable<>(), entries), MapFeature.GENERAL_PURPOSE, SUPPORTS_ITERATOR_REMOVE);
        map("ConcurrentHashMap", entries -> fill(new ConcurrentHashMap<>(), entries), MapFeature.GENERAL_PURPOSE, SUPPORTS_ITERATOR_REMOVE);
        // The suite for navigable maps needs a sorted key set, which the JDK's view does not have either.
        run("unmodifiableNavigableMap", SortedMapTestSuiteBuilder.using(sortedMaps(
                entries -> Collections.unmodifiableNavigableMap(fill(new TreeMap<>(), entries)))), KNOWN_ORDER, MapFeature.ALLOWS_NULL_VALUES);
        run("SortedMap reversed", SortedMapTestSuiteBuilder.using(sortedMaps(
                entries -> Collections.synchronizedSortedMap(fill(new TreeMap<>(Comparator.<String>reverseOrder()), entries)).reversed())),
                KNOWN_ORDER, MapFeature.GENERAL_PURPOSE, SUPPORTS_ITERATOR_REMOVE, MapFeature.ALLOWS_NULL_VALUES);
    }

    public static void main(String[] args) {
        lists();
        sets();
        maps();
    }
}
