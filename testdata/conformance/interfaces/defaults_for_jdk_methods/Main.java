// release: 8
// A default may implement a JDK interface's method. It fills the gap in an abstract JDK class that leaves
// the method out, and loses to one that declares it.
package defaults_for_jdk_methods;

import java.util.*;

public class Main {
    interface Endless extends Iterator<String> {
        default boolean hasNext() { return true; }
        default void remove() { System.out.println("default remove"); }
    }

    interface Blank extends Map<String, String> {
        default int size() { return -1; }
    }

    interface Sized extends Queue<String> {
        default boolean offer(String value) { System.out.println("default offer " + value); return true; }
        default String poll() { return "default poll"; }
        default String peek() { return null; }
        default boolean isEmpty() { throw new AssertionError("AbstractCollection declares isEmpty"); }
    }

    static class Line extends AbstractQueue<String> implements Sized {
        public int size() { return 0; }
        public Iterator<String> iterator() { return (Endless) () -> "next"; }
    }

    static class Table extends HashMap<String, String> implements Blank { }

    interface ByLength extends Comparator<String> {
        default int compare(String left, String right) { return left.length() - right.length(); }
    }

    public static void main(String[] args) {
        Line line = new Line();
        line.add("a");
        System.out.println(line.remove() + " " + line.isEmpty());
        Iterator<String> iterator = line.iterator();
        System.out.println(iterator.hasNext() + " " + iterator.next());
        iterator.remove();
        System.out.println(((Blank) new Table()).size());
        List<String> words = Arrays.asList("ccc", "a", "bb");
        Collections.sort(words, new ByLength() { });
        System.out.println(words);
    }
}
