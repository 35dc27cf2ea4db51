// A collection notices a change by its function even if the size stays, and is left whole if the function throws.
package functions_that_change_collections;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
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

    static <T> T swap(Map<Integer, Integer> map, T result) {
        map.put(9, 9);
        map.remove(9);
        return result;
    }

    static <T> T swap(List<Integer> list, T result) {
        list.add(9);
        list.remove(list.size() - 1);
        return result;
    }

    static void change(String label, Runnable step) {
        show(label, () -> {
            step.run();
            return "unnoticed";
        });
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

    static void concurrent() throws InterruptedException {
        Map<Integer, Integer> map = new ConcurrentHashMap<>();
        show("recursion", () -> map.computeIfAbsent(3, key -> map.computeIfAbsent(3, again -> 0)));

        for (Map<Integer, Integer> shared : List.<Map<Integer, Integer>>of(new ConcurrentHashMap<>(), new ConcurrentSkipListMap<>())) {
            shared.put(1, 1);
            System.out.println(shared.values().removeIf(value -> shared.put(1, 2) != null) + " "
                    + shared.entrySet().removeIf(entry -> shared.put(1, 3) != null) + " " + shared);
        }
        for (Queue<Integer> queue : List.<Queue<Integer>>of(new ArrayBlockingQueue<>(9), new PriorityBlockingQueue<>())) {
            queue.addAll(List.of(1, 2, 3));
            holdsUp("queue's forEach", queue::poll, hook -> queue.forEach(n -> hook.run()));
            holdsUp("queue's removeIf", () -> queue.add(4), hook -> queue.removeIf(n -> after(hook, n == 2)));
            System.out.println(queue);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        concurrent();
        for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(new HashMap<>(), new TreeMap<>(), new Hashtable<>(), new TreeMap<Integer, Integer>().headMap(10))) {
            map.put(1, 1);
            change("computeIfAbsent", () -> map.computeIfAbsent(2, key -> swap(map, 2)));
            change("merge", () -> map.merge(1, 1, (old, value) -> swap(map, 2)));
        }
        for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new Hashtable<>())) {
            map.put(1, 1);
            change("forEach", () -> map.forEach((key, value) -> swap(map, 0)));
            change("replaceAll", () -> map.replaceAll((key, value) -> swap(map, 0)));
        }
        Map<Integer, Integer> hashed = new HashMap<>(Map.of(1, 1));
        change("keys", () -> hashed.keySet().forEach(key -> swap(hashed, 0)));
        Properties settings = new Properties();
        settings.putAll(Map.of("a", "1", "b", "2"));
        change("properties", () -> settings.forEach((key, value) -> settings.remove(key)));

        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<Integer>() { }, new Vector<>())) {
            list.addAll(List.of(2, 1));
            change("forEach", () -> list.forEach(n -> swap(n == 1 ? list : new ArrayList<>(), 0)));
            change("removeIf", () -> list.removeIf(n -> swap(list, false)));
            change("replaceAll", () -> list.replaceAll(n -> swap(list, n)));
            change("sort", () -> list.sort((a, b) -> swap(list, 0)));
            Iterator<Integer> earlier = list.iterator();
            list.sort(null);
            change("an iterator from before the sort", earlier::next);
        }

        for (Queue<Integer> queue : List.<Queue<Integer>>of(new ArrayDeque<>(), new PriorityQueue<>(), new ArrayBlockingQueue<>(9))) {
            queue.addAll(List.of(1, 1, 2, 0));
            change("a filter that throws", () -> queue.removeIf(n -> 2 / (2 - n) > 0));
            Set<Integer> seen = new HashSet<>();
            System.out.println(queue.size() + " " + queue.removeIf(n -> !seen.add(n)) + " " + new TreeSet<>(queue) + " " + queue.size());
        }

        Map<String, String> recent = new LinkedHashMap<>(4, 1, true);
        recent.put("empty", null);
        recent.put("full", "x");
        recent.computeIfPresent("empty", (key, value) -> "y");
        recent.computeIfAbsent("empty", key -> null);
        System.out.println(recent);
    }
}
