// release: 16
// Generic records keep readable generic types. Records nest in records and interfaces, inherit defaults,
// and print their simple name even if it holds a dollar sign.
package record_generic_and_nested;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

public class Main {
    interface Shape {
        default String describe() { return "shape " + this; }
        record Dot() implements Shape { }
    }

    record Pair<A extends Comparable<A>, B>(A first, List<? extends B> rest) implements Comparable<Pair<A, B>> {
        record In$ner(Pair<String, ?> pair, Shape sh$ape) implements Shape { }
        public int compareTo(Pair<A, B> other) { return first.compareTo(other.first); }
    }

    public static void main(String[] args) throws Exception {
        Pair<String, Integer> pair = new Pair<>("a", Arrays.asList(1, 2));
        Pair.In$ner inner = new Pair.In$ner(pair, new Shape.Dot());
        System.out.println(inner.describe() + " " + inner.hashCode() + " " + new Top$Level(1));
        System.out.println(inner.equals(new Pair.In$ner(new Pair<>("a", Arrays.asList(1, 2)), new Shape.Dot())));
        System.out.println(Arrays.toString(Pair.class.getTypeParameters()) + " " + (Pair.class.getGenericSuperclass() == Pair.class.getSuperclass())
                + " " + Pair.class.getGenericInterfaces().length + " " + Modifier.toString(Pair.class.getModifiers()));
        System.out.println(Pair.class.getMethod("rest").getGenericReturnType() + " "
                + Arrays.toString(Pair.class.getDeclaredConstructor(Comparable.class, List.class).getGenericParameterTypes()));
    }
}

record Top$Level(int x) { }
