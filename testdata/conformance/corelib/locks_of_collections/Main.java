// release: 21
// min-target: 7
// libraries: streamsupport streamsupport-cfuture threetenbp
// A newer method holds the lock that the JDK's holds, and no other.
package locks_of_collections;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Hashtable;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

public class Main {
    interface Step {
        Object run() throws Exception;
    }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    /** Starts a thread, and returns once it has ended or waits for a lock. */
    static Thread rival(Runnable work) {
        AtomicBoolean done = new AtomicBoolean();
        Thread thread = new Thread(() -> { work.run(); done.set(true); });
        thread.setDaemon(true);
        thread.start();
        // A thread that has done its work may block once more as it ends.
        while (thread.isAlive() && (thread.getState() != Thread.State.BLOCKED && thread.getState() != Thread.State.WAITING || done.get())) {
            Thread.yield();
        }
        return thread;
    }

    /** Runs a method that calls the given hook, and tells whether some other work had to wait meanwhile. */
    static void holdsUp(String label, Runnable other, Consumer<Runnable> method) throws InterruptedException {
        Thread[] thread = new Thread[1];
        boolean[] waited = new boolean[1];
        method.accept(() -> {
            if (thread[0] == null) {
                thread[0] = rival(other);
                waited[0] = thread[0].isAlive();
            }
        });
        thread[0].join();
        System.out.println(label + (waited[0] ? " holds up the other thread" : " lets the other thread go on"));
    }

    static <T> T after(Runnable hook, T result) {
        hook.run();
        return result;
    }

    static void monitors() throws InterruptedException {
        SortedMap<Integer, Integer> map = Collections.synchronizedSortedMap(new TreeMap<>(Map.of(1, 1)));
        holdsUp("values", map::size, hook -> map.values().forEach(value -> hook.run()));
        holdsUp("keys", map::size, hook -> map.keySet().removeIf(key -> after(hook, false)));
        holdsUp("submap", map::size, hook -> map.headMap(5).compute(1, (key, value) -> after(hook, value)));
        holdsUp("wrapped map", map::size, hook -> Collections.unmodifiableMap(map).forEach((key, value) -> hook.run()));
        holdsUp("sequenced keys", map::size, hook -> map.sequencedKeySet().forEach(key -> hook.run()));
        holdsUp("stream", map::size, hook -> map.values().stream().forEach(value -> hook.run()));

        List<Integer> list = Collections.synchronizedList(new ArrayList<>(List.of(2, 1, 3)));
        holdsUp("sublist", list::size, hook -> list.subList(0, 2).replaceAll(n -> after(hook, n)));
        holdsUp("Collections.sort", list::size, hook -> Collections.sort(list, (a, b) -> after(hook, a - b)));
        holdsUp("generator", list::size, hook -> list.subList(0, 1).toArray(n -> after(hook, new Integer[n])));
        holdsUp("reversed", list::size, hook -> list.reversed().forEach(n -> hook.run()));

        Vector<Integer> vector = new Vector<Integer>(List.of(1, 2)) {
            @Override public void forEach(Consumer<? super Integer> action) { super.forEach(action); }
        };
        holdsUp("super call in a vector", vector::size, hook -> vector.forEach(n -> hook.run()));
        holdsUp("vector's generator", vector::size, hook -> vector.toArray(n -> after(hook, new Integer[n])));
        Hashtable<Integer, Integer> table = new Hashtable<Integer, Integer>(Map.of(1, 1)) {
            @Override public void forEach(BiConsumer<? super Integer, ? super Integer> action) { super.forEach(action); }
        };
        holdsUp("super call in a table", table::size, hook -> table.forEach((key, value) -> hook.run()));
        holdsUp("table's entries", table::size, hook -> table.entrySet().forEach(entry -> hook.run()));
    }

    static void copyOnWrite() throws InterruptedException {
        CopyOnWriteArrayList<Integer> list = new CopyOnWriteArrayList<>(List.of(3, 1, 2));
        holdsUp("replaceAll", () -> list.add(0), hook -> list.replaceAll(n -> after(hook, n + 1)));
        holdsUp("sort", () -> list.add(9), hook -> list.sort((a, b) -> after(hook, a - b)));
        holdsUp("sublist's removeIf", () -> list.add(7), hook -> list.subList(1, 3).removeIf(n -> after(hook, n == 2)));
        holdsUp("a writer before getLast", list::getLast, hook -> list.removeIf(n -> after(hook, false)));
        holdsUp("a writer before removeLast", list::removeLast, hook -> list.removeIf(n -> after(hook, false)));
        List<Integer> middle = list.subList(1, 3);
        middle.replaceAll(n -> -n);
        middle.sort(null);
        System.out.println(list + " " + middle);

        Runnable[] inRemove = new Runnable[1];
        List<Integer> watched = new CopyOnWriteArrayList<Integer>(List.of(1, 2, 3)) {
            @Override public Integer remove(int index) { inRemove[0].run(); return super.remove(index); }
        };
        holdsUp("removeLast", () -> watched.add(0, 0), hook -> { inRemove[0] = hook; watched.removeLast(); });
        holdsUp("reversed remove", () -> watched.add(0, -1), hook -> { inRemove[0] = hook; watched.reversed().remove(0); });
        ListIterator<Integer> snapshot = watched.reversed().listIterator();
        watched.add(5);
        System.out.println(watched + " " + snapshot.nextIndex() + " " + snapshot.next());
    }

    static void concurrent() throws InterruptedException {
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>(64, 1, 1);
        holdsUp("another key", () -> map.merge(2, 1, Integer::sum), hook -> map.computeIfAbsent(1, key -> after(hook, 1)));
        holdsUp("the same key", () -> map.merge(1, 1, Integer::sum), hook -> map.compute(1, (key, value) -> after(hook, value + 1)));
        synchronized (map) {
            show("the map's monitor holds up merge", () -> rival(() -> map.merge(2, 1, Integer::sum)).isAlive());
        }
        int[] puts = {100};
        show("a function that puts its own key", () -> map.compute(2, (key, value) -> after(() -> map.put(2, puts[0]++), 7)));
        show("a function that throws", () -> map.merge(2, 0, (old, value) -> old / value));
        System.out.println(new TreeMap<>(map));
    }

    public static void main(String[] args) throws InterruptedException {
        monitors();
        copyOnWrite();
        concurrent();
    }
}
