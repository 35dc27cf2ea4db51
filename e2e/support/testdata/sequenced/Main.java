// down to 7
package sequenced;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Main {
    interface Step { Object run() throws Exception; }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getName());
        }
    }

    /** It has only the methods that it must have. */
    static class Ring<E> extends AbstractCollection<E> implements SequencedCollection<E> {
        final List<E> items;
        Ring(List<E> items) { this.items = items; }
        @Override public Iterator<E> iterator() { return items.iterator(); }
        @Override public int size() { return items.size(); }
        @Override public SequencedCollection<E> reversed() { return new Ring<>(items.reversed()); }
    }

    interface Tags extends SequencedSet<String> {
        @Override Tags reversed();
        default String ends() { return getFirst() + ".." + getLast(); }
    }

    static final class TagSet extends AbstractSet<String> implements Tags {
        final NavigableSet<String> items;
        TagSet(NavigableSet<String> items) { this.items = items; }
        @Override public Iterator<String> iterator() { return items.iterator(); }
        @Override public int size() { return items.size(); }
        @Override public TagSet reversed() { return new TagSet(items.descendingSet()); }
        @Override public String getFirst() { return Tags.super.getFirst() + "!"; }
    }

    static final class Index extends AbstractMap<String, Integer> implements SequencedMap<String, Integer> {
        final NavigableMap<String, Integer> items;
        Index(NavigableMap<String, Integer> items) { this.items = items; }
        @Override public Set<Entry<String, Integer>> entrySet() { return items.entrySet(); }
        @Override public SequencedMap<String, Integer> reversed() { return new Index(items.descendingMap()); }
    }

    interface History<E> extends SequencedCollection<E> {}

    static class Stack extends ArrayList<String> implements History<String> {
        Stack(Collection<String> items) { super(items); }
    }

    static class Pair extends AbstractList<String> implements SequencedCollection<String> {
        @Override public String get(int i) { return "p" + i; }
        @Override public int size() { return 2; }
    }

    static class Linked extends LinkedHashSet<String> implements SequencedSet<String> {
        Linked(Collection<String> items) { super(items); }
        @Override public SequencedSet<String> reversed() { System.out.print("(own) "); return super.reversed(); }
    }

    static final class MoreLinked extends Linked {
        MoreLinked(Collection<String> items) { super(items); }
        @Override public SequencedSet<String> reversed() { System.out.print("(more) "); return super.reversed(); }
    }

    public static class Bean {
        public SequencedMap<String, Integer> counts;
        private SequencedSet<String> tags;
        public void setTags(SequencedSet<String> tags) { this.tags = tags; }
        public SequencedSet<String> getTags() { return tags; }
    }

    record Route(SequencedCollection<String> stops, SequencedMap<String, Integer> costs) {}

    interface Source { Collection<String> items(); }
    interface OrderedSource extends Source { @Override SequencedCollection<String> items(); }
    static class Base { public SequencedSet<String> items() { return new LinkedHashSet<>(letters()); } }
    static final class Inherited extends Base implements OrderedSource {}

    static class Overloads {
        final String made;
        private Overloads(Collection<?> c) { made = "collection"; }
        private Overloads(SequencedCollection<?> c) { made = "sequenced " + c.getLast(); }
        String f(Collection<?> c) { return "collection"; }
        String f(SequencedCollection<?> c) { return "sequenced " + c.getLast(); }
        static String g(Map<?, ?> m) { return "map"; }
        static String g(SequencedMap<?, ?> m) { return "sequenced " + m.lastEntry(); }
    }

    static final class MoreOverloads extends Overloads {
        MoreOverloads() { super(letters()); }
        @Override String f(SequencedCollection<?> c) { return "more " + super.f(c); }
    }

    interface Pick<T> extends Serializable { Object from(T value); }

    static List<String> letters() { return new ArrayList<>(Arrays.asList("a", "b", "c")); }

    static <M extends Map<String, Integer>> M filled(M map) {
        for (String key : letters()) map.put(key, map.size());
        return map;
    }

    static List<SequencedMap<String, Integer>> maps() {
        return List.of(filled(new LinkedHashMap<>()), filled(new TreeMap<>()), filled(new LinkedHashMap<>()).reversed(), new Index(filled(new TreeMap<>())),
            Collections.unmodifiableSequencedMap(filled(new LinkedHashMap<>())), new Index(new TreeMap<>()));
    }

    static List<SequencedCollection<?>> collections() {
        SequencedSet<String> fromMap = Collections.newSequencedSetFromMap(new LinkedHashMap<>());
        fromMap.addAll(letters());
        List<SequencedCollection<?>> all = new ArrayList<>(List.of(letters(), new ArrayDeque<>(letters()), new LinkedList<>(letters()), new TreeSet<>(letters()),
            new LinkedHashSet<>(letters()), new LinkedHashSet<>(letters()).reversed(), List.of("x", "y"), new Ring<>(letters()), new Ring<>(new ArrayList<>()),
            new TagSet(new TreeSet<>(letters())), new Stack(letters()), new Pair(), new MoreLinked(letters()), fromMap,
            Collections.unmodifiableSequencedCollection(letters()), Collections.unmodifiableSequencedSet(new TreeSet<>(letters()))));
        for (SequencedMap<String, Integer> map : maps()) all.add(map.sequencedKeySet());
        for (SequencedMap<String, Integer> map : maps()) all.add(map.sequencedValues());
        for (SequencedMap<String, Integer> map : maps()) all.add(map.sequencedEntrySet());
        return all;
    }

    static String kindOf(Object o) {
        return switch (o) {
            case null -> "null";
            case SequencedSet<?> s when s.isEmpty() -> "empty set";
            case SequencedSet<?> s -> "set to " + s.getLast();
            case SequencedCollection<?> c -> "collection of " + c.size();
            case SequencedMap<?, ?> m -> "map to " + m.lastEntry();
            case Route(SequencedSet<String> stops, var costs) -> "route from " + stops.getFirst();
            default -> "other";
        };
    }

    static <T extends SequencedCollection<?> & Serializable> Object lastOf(T items) { return items.getLast(); }

    @SafeVarargs
    static String firsts(SequencedCollection<String>... all) {
        String text = "";
        for (SequencedCollection<String> one : all) text += one.getFirst();
        return text;
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        int n = 0;
        for (SequencedCollection<?> c : collections()) {
            String label = "collection " + n++;
            show(label, () -> kindOf(c) + " " + c + " " + c.reversed() + " " + kindOf(c.reversed()) + " " + c.reversed().reversed());
            show(label + " ends", () -> c.getFirst() + " " + c.getLast() + " " + c.reversed().getFirst());
            show(label + " set", () -> ((SequencedSet<?>) c).reversed().equals(new HashSet<>(c)));
            if (c instanceof Set && (c.isEmpty() || c.getLast() instanceof Map.Entry)) {
                show(label + " remove", () -> c.removeFirst() + " " + c.removeLast() + " " + c);
                continue;
            }
            show(label + " addFirst", () -> { ((SequencedCollection<String>) c).addFirst("0"); return c; });
            show(label + " addLast", () -> { ((SequencedCollection<String>) c).reversed().addLast("1"); return c; });
            show(label + " remove", () -> c.removeFirst() + " " + c.removeLast() + " " + c);
        }
        for (SequencedMap<String, Integer> m : maps()) {
            String label = "map " + n++;
            show(label, () -> kindOf(m) + " " + m.firstEntry() + " " + m.reversed() + " " + kindOf(m.reversed()));
            show(label + " put", () -> m.putFirst("c", 7) + " " + m.putLast("z", 8) + " " + m);
            show(label + " poll", () -> m.pollFirstEntry() + " " + m.pollLastEntry() + " " + m);
            show(label + " entry", () -> m.firstEntry().setValue(1));
        }

        Object[] others = {null, "text", new HashSet<>(letters()), new PriorityQueue<>(letters()), filled(new HashMap<>()), Collections.unmodifiableCollection(letters()),
            filled(new TreeMap<>()).values(), filled(new TreeMap<>()).keySet(), letters(), new Route(new TreeSet<>(letters()), null), new Route(letters(), null)};
        for (Object o : others) {
            show("other", () -> kindOf(o) + " " + (o instanceof SequencedCollection) + " " + SequencedCollection.class.isInstance(o));
            show("cast", () -> (SequencedCollection<?>) o);
            show("Class.cast", () -> SequencedMap.class.cast(o));
        }
        Pick<Object> test = SequencedSet.class::isInstance;
        show("reference to isInstance", () -> test.from(new HashSet<>()) + " " + test.from(new TreeSet<>()));
        for (Class<?> type : List.of(SequencedCollection.class, SequencedSet.class, SequencedMap.class)) {
            for (Class<?> other : List.of(List.class, HashSet.class, TreeSet.class, Map.class, LinkedHashMap.class, Ring.class, Tags.class, SequencedSet.class)) {
                System.out.print(type.isAssignableFrom(other) ? 'y' : 'n');
            }
            System.out.println(" " + type.getSimpleName());
        }
        show("null receiver", () -> ((SequencedCollection<?>) null).getFirst());
        show("supertypes", () -> ((Class<?>) ((ParameterizedType) Ring.class.getGenericInterfaces()[0]).getRawType()).getSimpleName());

        Bean bean = new Bean();
        Bean.class.getField("counts").set(bean, filled(new LinkedHashMap<>()));
        Bean.class.getMethod("setTags", SequencedSet.class).invoke(bean, new TreeSet<>(letters()));
        show("bean", () -> bean.counts.lastEntry() + " " + bean.getTags().getLast() + " " + (Bean.class.getField("counts").getType() == SequencedMap.class));
        Route route = Route.class.getDeclaredConstructor(SequencedCollection.class, SequencedMap.class).newInstance(letters(), bean.counts);
        show("record", () -> route + " " + route.equals(new Route(letters(), bean.counts)) + " " + route.stops().getLast());

        OrderedSource source = LinkedList::new;
        show("bridges", () -> ((Source) source).items() + " " + ((Source) new Inherited()).items() + " " + ((OrderedSource) new Inherited()).items().getLast());
        show("own types", () -> new TagSet(new TreeSet<>(letters())).reversed().ends() + " " + ((History<String>) new Stack(letters())).reversed());
        Overloads overloads = new MoreOverloads();
        Collection<String> plain = letters();
        show("overloads", () -> overloads.f(plain) + ", " + overloads.f(letters()) + ", " + Overloads.g(bean.counts) + ", " + Overloads.g(new HashMap<>()));
        show("constructors", () -> new Overloads(plain).made + ", " + new Overloads(letters()).made + ", " + overloads.made);
        Pick<List<String>> overloaded = new Overloads(plain)::f;
        Pick<SequencedCollection<String>> last = SequencedCollection::getLast, reversed = c -> c.reversed();
        show("references", () -> overloaded.from(letters()) + " " + copy(last).from(letters()) + " " + copy(reversed).from(new ArrayDeque<>(letters())));
        SequencedCollection<String>[] array = new List[] {letters()};
        show("arrays", () -> firsts(letters(), new Ring<>(letters()), new Pair()) + firsts(array) + lastOf(new TreeSet<>(letters())));
        show("serialized", () -> copy(Collections.unmodifiableSequencedSet(bean.getTags())).reversed() + " " + copy(Collections.unmodifiableSequencedMap(bean.counts)).reversed());
        show("not empty", () -> Collections.newSequencedSetFromMap(new TreeMap<>(Map.of("a", true))));
    }
}
