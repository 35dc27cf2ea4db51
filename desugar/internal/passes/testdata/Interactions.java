import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** Code that several passes have to work on, so that their order shows in the result. */
public class Interactions {
    sealed interface Shape permits Kind, Box {}

    enum Kind implements Shape { DOT }

    record Box(int size) implements Shape {}

    /** Its default serialVersionUID depends on a type that is replaced. */
    @SuppressWarnings("serial")
    static class Holder implements Serializable {
        Record held;
    }

    /** Its labels are dynamic constants, and its patterns call exact conversions. */
    static class Primitives {
        static int of(boolean flag, int number) {
            return switch (flag) {
                case true -> number instanceof byte small ? small : 1;
                case false -> 0;
            };
        }
    }

    interface Described {
        static String unit() {
            return "cm";
        }

        default String describe(Shape shape) {
            Callable<String> size = () -> switch (shape) {
                case Kind.DOT -> "none";
                case Box box -> box.size() + unit();
            };
            return text(size);
        }

        private String text(Object value) {
            return "size: " + value;
        }
    }

    static String[] split(BiFunction<String, String, String[]> splitter) {
        return splitter == null ? split(String::split) : splitter.apply("ab", "");
    }

    static String weight(Double grams) {
        return grams + " g";
    }

    static Object[] elements(boolean isList, List<String> list, java.util.Deque<String> deque) {
        return (isList ? list : deque).toArray();
    }

    static class Route {
        private java.util.SequencedCollection<?> stops;
    }

    /** Its accessor names a type that is widened. */
    static Object stops(Route route) {
        return route.stops;
    }

    static int input(java.util.function.IntSupplier source) {
        try {
            return source.getAsInt();
        } catch (java.io.UncheckedIOException e) {
            return -1;
        }
    }

    static Object proxy() {
        return Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (self, method, arguments) -> null);
    }

    static ByteBuffer flip(ByteBuffer buffer) {
        return buffer.flip().slice(0, 1);
    }

    static int keys(ConcurrentHashMap<String, String> map, List<String> list) {
        return map.keySet().size() + list.reversed().size();
    }

    static Object optional() {
        try {
            return new java.io.PrintStream(System.out, true, java.nio.charset.StandardCharsets.UTF_8);
        } catch (java.lang.reflect.InaccessibleObjectException e) {
            return null;
        }
    }
}
