// release: 8
// min-target: 7
// Since Java 12 strings, boxes, enums, classes and method handles share the interface Constable, which
// the compiler infers for mixed values in arrays, casts, stack map frames and lambda parameters.
package inferred_constable;

import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;

public class Main {
    interface Show<T> { String show(T value); }
    enum Colour { RED }

    static <T> T second(T a, T b) { return b; }
    static <T> String both(T a, T b, Show<T> show) { return show.show(a) + " " + show.show(b); }
    @SafeVarargs static <T> int count(T... values) { return values.length; }

    public static void main(String[] args) {
        System.out.println(Arrays.asList("text", 1, 2.5) + " " + Arrays.asList(Colour.RED, String.class) + " " + count(1, 2L));
        for (boolean flag : new boolean[] {true, false}) {
            Serializable chosen = flag ? "text" : (Integer) 1;
            Object other = flag ? Colour.RED : String.class;
            System.out.println(chosen + " " + other + " " + (flag ? "a" : Colour.RED).toString());
        }
        System.out.println(second("text", 1).hashCode() + " " + second(1, 2.5).intValue());
        System.out.println(both("text", 1, value -> "<" + value + ">"));
        System.out.println(both(String.class, Colour.RED, Object::toString));
        System.out.println(both(1, 2.5, value -> "" + value.intValue()));

        // A method handle is not Serializable, so Constable is all that it shares with a string.
        MethodHandle handle = MethodHandles.constant(int.class, 1);
        System.out.println(count("text", handle) + " " + second(handle, "text").toString());
        System.out.println((args.length == 0 ? "text" : handle).hashCode());
        System.out.println(both("text", handle, value -> "" + value.equals("text")));
    }
}
