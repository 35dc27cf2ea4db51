package desugar.backport;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shared code for the ends of linked sets and maps. Where {@link Links} is closed, they are reached by iterating and by putting again. */
@Backports
final class LinkedEnds {
    /** Returns the set's own element that equals the given one, since moving an element must not replace it. */
    static <E> E held(Set<E> set, E element) {
        if (element != null && set.contains(element)) {
            for (E candidate : set) {
                if (element.equals(candidate)) {
                    return candidate;
                }
            }
        }
        return element;
    }

    /** A subclass may do more in clear, and the JDK does not call that to move an element. */
    static void empty(Iterator<?> cursor) {
        while (cursor.hasNext()) {
            cursor.next();
            cursor.remove();
        }
    }
}

@Backports(LinkedHashSet.class)
final class LinkedSetEnds {
    public static <E> E getFirst(LinkedHashSet<E> self) {
        return Originals.iterator(self).next();
    }

    public static <E> E getLast(LinkedHashSet<E> self) {
        Map.Entry<E, ?> last = Links.last(Links.mapOf(self));
        return last != null ? last.getKey() : Sequences.last(Originals.iterator(self));
    }

    public static <E> E removeFirst(LinkedHashSet<E> self) {
        Iterator<E> cursor = Originals.iterator(self);
        E element = cursor.next();
        cursor.remove();
        return element;
    }

    public static <E> E removeLast(LinkedHashSet<E> self) {
        E element = getLast(self);
        Originals.remove(self, element);
        return element;
    }

    public static <E> void addFirst(LinkedHashSet<E> self, E element) {
        if (addAndMove(self, element, true)) {
            return;
        }
        E held = LinkedEnds.held(self, element);
        List<E> others = new ArrayList<E>(self);
        LinkedEnds.empty(Originals.iterator(self));
        Originals.add(self, held);
        for (E other : others) {
            Originals.add(self, other);
        }
    }

    public static <E> void addLast(LinkedHashSet<E> self, E element) {
        if (!addAndMove(self, element, false)) {
            E held = LinkedEnds.held(self, element);
            Originals.remove(self, held);
            Originals.add(self, held);
        }
    }

    /** Returns false if the element has been added, but could not be moved. */
    private static <E> boolean addAndMove(LinkedHashSet<E> set, E element, boolean toFront) {
        if (Originals.add(set, element) && !toFront) {
            return true;
        }
        LinkedHashMap<E, ?> map = Links.mapOf(set);
        if (Links.last(map) == null) {
            return false;
        }
        Links.move(map, element, toFront);
        return true;
    }
}

@Backports(LinkedHashMap.class)
final class LinkedMapEnds {
    public static <K, V> Map.Entry<K, V> firstEntry(LinkedHashMap<K, V> self) {
        return Sequences.end(self, false, false);
    }

    public static <K, V> Map.Entry<K, V> lastEntry(LinkedHashMap<K, V> self) {
        Map.Entry<K, V> last = Links.last(self);
        return last != null ? new ImmutableEntry<K, V>(last.getKey(), last.getValue()) : Sequences.end(self, true, false);
    }

    public static <K, V> Map.Entry<K, V> pollFirstEntry(LinkedHashMap<K, V> self) {
        return Sequences.end(self, false, true);
    }

    public static <K, V> Map.Entry<K, V> pollLastEntry(LinkedHashMap<K, V> self) {
        Map.Entry<K, V> last = lastEntry(self);
        if (last != null) {
            Originals.remove(self, last.getKey(), true);
        }
        return last;
    }

    /** The JDK calls a subclass's put for both ends. */
    public static <K, V> V putFirst(LinkedHashMap<K, V> self, K key, V value) {
        if (mayEvict(self) && !Originals.containsKey(self, key, true)) {
            return putAgainBehind(self, key, value); // The new entry must be the eldest when removeEldestEntry is asked.
        }
        V old = self.put(key, value);
        if (Originals.containsKey(self, key, true)) {
            if (Links.last(self) != null) {
                Links.move(self, key, true);
            } else {
                putAgainBehind(self, key, Originals.get(self, key, true));
            }
        }
        return old;
    }

    public static <K, V> V putLast(LinkedHashMap<K, V> self, K key, V value) {
        boolean isNew = !Originals.containsKey(self, key, true);
        V old = self.put(key, value);
        if (!isNew && Links.last(self) != null) {
            Links.move(self, key, false);
        } else if (!isNew) {
            K held = LinkedEnds.held(self.keySet(), key);
            Originals.put(self, held, Originals.remove(self, held, true), true);
        }
        return old;
    }

    private static boolean mayEvict(LinkedHashMap<?, ?> map) {
        for (Class<?> type = map.getClass(); type != LinkedHashMap.class; type = type.getSuperclass()) {
            try {
                type.getDeclaredMethod("removeEldestEntry", Map.Entry.class);
                return true;
            } catch (NoSuchMethodException inherited) {
                continue;
            } catch (NoClassDefFoundError someMethodNamesAMissingType) {
                return true;
            }
        }
        return false;
    }

    /** Makes an entry the first by putting all others again. */
    private static <K, V> V putAgainBehind(LinkedHashMap<K, V> map, K key, V value) {
        K held = LinkedEnds.held(map.keySet(), key);
        Map<K, V> others = new LinkedHashMap<K, V>(map);
        V old = others.remove(held);
        LinkedEnds.empty(Originals.entrySet(map, true).iterator());
        Originals.put(map, held, value, true);
        for (Map.Entry<K, V> other : others.entrySet()) {
            Originals.put(map, other.getKey(), other.getValue(), true);
        }
        return old;
    }
}
