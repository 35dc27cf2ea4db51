// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// A class that implements a library interface still has the defaults that it left out, and its own versions win.
package inherited_library_defaults;

import java.time.*;
import java.time.temporal.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static class Letters implements Spliterator<String> {
        char next = 'a';

        @Override public boolean tryAdvance(Consumer<? super String> action) {
            if (next > 'c') return false;
            action.accept(String.valueOf(next++));
            return true;
        }
        @Override public Spliterator<String> trySplit() { return null; }
        @Override public long estimateSize() { return 'd' - next; }
        @Override public int characteristics() { return ORDERED | SIZED; }
    }

    static class Announced extends Letters {
        @Override public void forEachRemaining(Consumer<? super String> action) {
            action.accept("start");
            super.forEachRemaining(action);
        }
    }

    static class Digits implements Spliterator.OfInt {
        int next;

        @Override public boolean tryAdvance(IntConsumer action) {
            if (next > 2) return false;
            action.accept(next++);
            return true;
        }
        @Override public boolean hasCharacteristics(int wanted) { return !Spliterator.OfInt.super.hasCharacteristics(wanted); }
        @Override public Spliterator.OfInt trySplit() { return null; }
        @Override public long estimateSize() { return Long.MAX_VALUE; }
        @Override public int characteristics() { return 0; }
    }

    static class Squares implements PrimitiveIterator.OfInt {
        int n;

        @Override public boolean hasNext() { return n < 4; }
        @Override public int nextInt() { return n * n++; }
    }

    interface Traced extends Function<Integer, Integer> {
        @Override default <V> Function<Integer, V> andThen(Function<? super Integer, ? extends V> after) {
            System.out.println("composing");
            return Function.super.andThen(after);
        }
    }

    static class Shelf extends AbstractCollection<String> {
        @Override public Iterator<String> iterator() { return Collections.singleton("by iterator").iterator(); }
        @Override public int size() { return 1; }
        @Override public Spliterator<String> spliterator() { return new Letters(); }
    }

    public static void main(String[] args) {
        System.out.println(StreamSupport.stream(new Letters(), false).collect(Collectors.toList()) + " " + new Letters().getExactSizeIfKnown());
        new Announced().forEachRemaining(System.out::print);
        System.out.println(" " + StreamSupport.intStream(new Digits(), false).sum() + " " + new Digits().hasCharacteristics(Spliterator.SIZED));
        Spliterator<Integer> boxed = new Digits();
        boxed.tryAdvance(System.out::print);
        boxed.forEachRemaining(System.out::print);

        Iterator<Integer> squares = new Squares();
        System.out.println(" " + squares.next() + squares.next());
        squares.forEachRemaining(System.out::println);
        System.out.println(StreamSupport.intStream(Spliterators.spliteratorUnknownSize(new Squares(), 0), false).sum());

        Traced twice = n -> 2 * n;
        Function<Integer, Integer> plain = twice;
        System.out.println(plain.andThen(n -> n + 1).apply(3) + " " + twice.compose((Integer n) -> n + 1).apply(3));

        Collection<String> shelf = new Shelf();
        System.out.println(shelf.stream().collect(Collectors.joining()));

        TemporalAccessor fourth = new TemporalAccessor() {
            @Override public boolean isSupported(TemporalField field) { return field == ChronoField.MONTH_OF_YEAR; }
            @Override public long getLong(TemporalField field) { return 4; }
        };
        System.out.println(fourth.get(ChronoField.MONTH_OF_YEAR) + " " + fourth.range(ChronoField.MONTH_OF_YEAR) + " " + fourth.query(TemporalQueries.zone()));
    }
}
