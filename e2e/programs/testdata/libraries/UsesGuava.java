import com.google.common.base.*;
import com.google.common.cache.*;
import com.google.common.collect.*;
import com.google.common.eventbus.*;
import com.google.common.graph.*;
import com.google.common.hash.*;
import com.google.common.io.*;
import com.google.common.math.*;
import com.google.common.primitives.*;
import com.google.common.reflect.TypeToken;
import com.google.common.util.concurrent.*;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.Executors;
import java.util.stream.*;

public class UsesGuava {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static class Listener {
        @Subscribe public void on(String event) { show("event", event); }
    }

    public static void main(String[] args) throws Exception {
        List<String> words = Splitter.on(',').trimResults().omitEmptyStrings().splitToList("rain, on,, the, roof, on");
        show(Joiner.on('|').join(words), CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, "fooBar"), CharMatcher.inRange('a', 'n').retainFrom("rain"));

        Map<String, Integer> lengths = words.stream().collect(ImmutableMap.toImmutableMap(word -> word, String::length, Integer::sum));
        ImmutableListMultimap<Character, String> byInitial = Multimaps.index(words, word -> word.charAt(0));
        show(lengths, lengths.getOrDefault("absent", 0), byInitial, TreeMultiset.create(words), ImmutableSortedSet.copyOf(words).stream().skip(1).collect(Collectors.toList()));
        byInitial.forEach((initial, word) -> System.out.print(initial + word));
        Collection<String> immutable = ImmutableList.copyOf(words);
        try {
            immutable.removeIf(word -> false);
        } catch (UnsupportedOperationException e) {
            show("its own removeIf refuses");
        }
        show(Streams.zip(words.stream(), Stream.iterate(1, n -> n + 1), Strings::repeat).limit(2).collect(ImmutableSet.toImmutableSet()),
                Streams.findLast(Lists.transform(words, String::length).stream()), Sets.powerSet(ImmutableSet.of(1, 2)).size(), Ordering.natural().greatestOf(words, 2),
                Maps.filterKeys(lengths, word -> word.length() > 3).entrySet().stream().count(), words.stream().collect(Comparators.least(2, Comparator.<String>naturalOrder())));

        Table<String, Integer, String> table = TreeBasedTable.create();
        table.put("row", 1, "cell");
        RangeSet<Integer> ranges = TreeRangeSet.create(Arrays.asList(Range.closed(1, 3), Range.open(2, 9)));
        BiMap<String, Integer> both = HashBiMap.create(ImmutableMap.of("one", 1));
        both.replaceAll((key, value) -> value + 1);
        MutableGraph<String> graph = GraphBuilder.directed().build();
        graph.putEdge("a", "b");
        graph.putEdge("b", "a");
        show(table, ranges, both.inverse(), Graphs.hasCycle(graph));

        LoadingCache<String, Integer> cache = CacheBuilder.newBuilder().maximumSize(10).recordStats().expireAfterWrite(Duration.ofHours(1)).build(CacheLoader.from(String::length));
        show(cache.get("four"), cache.get("four"), cache.asMap().merge("four", 1, Integer::sum), cache.size(), cache.stats().hitCount());
        BloomFilter<CharSequence> seen = BloomFilter.create(Funnels.unencodedCharsFunnel(), 100);
        words.forEach(seen::put);
        show(seen.mightContain("roof"), seen.mightContain("sun"), seen.approximateElementCount());

        ListeningExecutorService executor = MoreExecutors.listeningDecorator(Executors.newSingleThreadExecutor());
        show(FluentFuture.from(executor.submit(() -> 20)).transform(n -> n + 22, executor).get(), MoreExecutors.shutdownAndAwaitTermination(executor, Duration.ofMinutes(1)));
        AtomicLongMap<String> counts = AtomicLongMap.create();
        words.forEach(counts::incrementAndGet);
        EventBus bus = new EventBus();
        bus.register(new Listener());
        bus.post("posted " + counts.get("on"));

        byte[] bytes = "some text of more than sixteen bytes".getBytes(StandardCharsets.UTF_8);
        show(Hashing.murmur3_128().hashBytes(bytes), Hashing.farmHashFingerprint64().hashBytes(bytes), Hashing.sha256().hashBytes(bytes).asLong(),
                BaseEncoding.base64().encode(bytes), CharSource.wrap("a\nb").readLines(), ByteSource.wrap(bytes).slice(5, 4).read().length);
        show(LongMath.binomial(40, 20), Stats.of(IntStream.rangeClosed(1, 4)).mean(), UnsignedLong.MAX_VALUE, Ints.asList(3, 1).stream().mapToInt(n -> n).sum(),
                UnsignedBytes.lexicographicalComparator().compare(bytes, new byte[] {-1}) < 0, new TypeToken<List<String>>() { }.getSupertype(Iterable.class));
    }
}
