// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// Defaults that a library supplies also implement a class's own interface, and serve the key set that javac types as a KeySetView.
package library_defaults_for_own_interfaces;

import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;

public class Main {
    interface Bag<T> {
        void forEach(Consumer<? super T> action);
        boolean removeIf(Predicate<? super T> filter);
    }

    static class Numbers extends ArrayList<Integer> implements Bag<Integer> { }

    public static void main(String[] args) {
        Numbers numbers = new Numbers();
        Collections.addAll(numbers, 1, 2, 3);
        Bag<Integer> bag = numbers;
        System.out.println(bag.removeIf(n -> n == 2));
        bag.forEach(System.out::println);

        ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>();
        map.put("key", 1);
        map.keySet().forEach(System.out::println);
        System.out.println(map.keySet().stream().count() + " " + map.keySet().removeIf(key -> true) + " " + map + ConcurrentHashMap.newKeySet());
    }
}
