// release: 11
package builders_are_comparable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.*;

/** Builders pass for Comparable, in the program's own code and in the JDK's sorting. */
public class Main {
    static class Generic {
        static <T extends Comparable<T>> T larger(T a, T b) {
            return a.compareTo(b) > 0 ? a : b;
        }

        static <T extends Comparable<T>> List<T> sorted(List<T> list) {
            Collections.sort(list);
            return list;
        }
    }

    static List<StringBuilder> builders() {
        return new ArrayList<>(Arrays.asList(new StringBuilder("b"), new StringBuilder("ca"), new StringBuilder("a"), new StringBuilder("c")));
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        Object builder = new StringBuilder("abc");
        System.out.println((builder instanceof Comparable) + " " + (new Object() instanceof Comparable));
        System.out.println(((Comparable<Object>) builder).compareTo(new StringBuilder("abf")));
        System.out.println(Generic.larger(new StringBuffer("a"), new StringBuffer("b")) + " " + Generic.larger(2, 1));
        try {
            System.out.println(((Comparable<Object>) builder).compareTo("abc"));
        } catch (ClassCastException e) {
            System.out.println("no builder");
        }

        List<StringBuilder> list = builders();
        list.sort(null);
        System.out.println(list + " " + Generic.sorted(builders()) + " " + Collections.binarySearch(list, new StringBuilder("c")));
        list.sort(Comparator.reverseOrder());
        System.out.println(list + " " + Collections.max(list) + " " + Collections.min(list));
        StringBuilder[] array = builders().toArray(new StringBuilder[0]);
        Arrays.sort(array);
        System.out.println(Arrays.toString(array));

        TreeSet<StringBuilder> set = new TreeSet<>(builders());
        System.out.println(set + " " + set.comparator() + " " + new PriorityQueue<>(builders()).peek());
        Map<StringBuilder, Integer> lengths = new TreeMap<StringBuilder, Integer>() {};
        for (StringBuilder key : builders()) {
            lengths.put(key, key.length());
        }
        System.out.println(lengths);

        SortedSet<String> plain = new TreeSet<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(plain);
        System.out.println(bytes.size() + " " + new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
    }
}
