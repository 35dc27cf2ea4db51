// release: 8
// min-target: 6
// libraries: streamsupport streamsupport-cfuture threetenbp
// A class's own version of a library default method is chosen even when the call goes through the
// library interface, and it can still reach the default with super.
package overridden_library_default;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Predicate;

public class Main {
    static class Countdown implements Iterable<Integer> {
        @Override public Iterator<Integer> iterator() {
            return new Iterator<Integer>() {
                int next = 2;

                @Override public boolean hasNext() { return next > 0; }
                @Override public Integer next() { return next--; }
            };
        }
    }

    static class Launch extends Countdown {
        @Override public void forEach(Consumer<? super Integer> action) {
            super.forEach(action);
            action.accept(0);
        }
    }

    static class Audited extends ArrayList<String> {
        @Override public boolean removeIf(Predicate<? super String> filter) {
            System.out.println("audit of " + this);
            return super.removeIf(filter);
        }
    }

    static void print(Iterable<?> items) {
        StringBuilder line = new StringBuilder("items");
        items.forEach(item -> line.append(' ').append(item));
        System.out.println(line);
    }

    public static void main(String[] args) {
        print(new Countdown());
        print(new Launch());
        Collection<String> names = new Audited();
        names.addAll(Arrays.asList("ash", "birch", "elm"));
        names.removeIf(name -> name.length() == 3);
        print(names);
        try {
            new Countdown().iterator().remove();
        } catch (UnsupportedOperationException e) {
            System.out.println("remove is unsupported by default");
        }
    }
}
