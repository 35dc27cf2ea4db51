// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// ConcurrentHashMap runs one function at a time for a key, whatever the type it is called through,
// and copy-on-write collections take bulk updates though their iterators refuse them.
package concurrent_collection_updates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

public class Main {
    static void together(Runnable... tasks) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (Runnable task : tasks) {
            threads.add(new Thread(task));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static int slowly(AtomicInteger calls) {
        LockSupport.parkNanos(30_000_000);
        return calls.incrementAndGet();
    }

    public static void main(String[] args) throws Exception {
        ConcurrentHashMap<String, Integer> exact = new ConcurrentHashMap<>();
        ConcurrentMap<String, Integer> concurrent = exact;
        Map<String, Integer> plain = exact;
        AtomicInteger calls = new AtomicInteger();
        together(() -> exact.computeIfAbsent("k", k -> slowly(calls)),
                () -> concurrent.computeIfAbsent("k", k -> slowly(calls)),
                () -> plain.computeIfAbsent("k", k -> slowly(calls)));
        System.out.println(calls + " " + exact);
        together(() -> exact.compute("k", (k, v) -> slowly(calls)),
                () -> concurrent.computeIfPresent("k", (k, v) -> slowly(calls)),
                () -> plain.merge("k", 0, (a, b) -> slowly(calls)));
        System.out.println(calls + " " + exact);

        List<Integer> list = new CopyOnWriteArrayList<>(Arrays.asList(3, 1, 3, 2, 5));
        Set<Integer> seen = new HashSet<>();
        list.removeIf(n -> !seen.add(n));
        list.replaceAll(n -> 2 * n);
        System.out.println(list);
        list.subList(0, 3).removeIf(n -> n == 2);
        list.subList(1, 3).replaceAll(n -> -n);
        System.out.println(list);
        Set<Integer> set = new CopyOnWriteArraySet<>(list);
        System.out.println(set.removeIf(n -> n < 0) + " " + set);
    }
}
