// release: 8
// Reflection on a class that inherits a default sees its varargs, throws clause and generic types,
// and every type variable in them resolves.
package reflection_on_inherited_defaults;

import java.io.IOException;
import java.lang.reflect.*;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

public class Main {
    public interface Store<K> {
        default int count(String first, int... rest) throws IOException, InterruptedException { return 1 + rest.length; }
        default Map<String, List<Long>> index(List<? extends Number> numbers) { return null; }
        default <V extends Comparable<V>, X extends Exception> V pick(List<V> values, X failure) throws X { return values.get(0); }
        default List<K> keys(K key) { return null; }
    }

    public static class Fixed implements Store<String> { }
    public static class Renamed<E> implements Store<E> { }

    static boolean resolves(Type type) {
        if (type instanceof ParameterizedType) return resolves(((ParameterizedType) type).getActualTypeArguments()[0]);
        return type != null;
    }

    public static void main(String[] args) throws Exception {
        for (Class<?> type : new Class<?>[] {Store.class, Fixed.class, Renamed.class}) {
            Method count = type.getMethod("count", String.class, int[].class);
            System.out.println(type.getSimpleName() + " " + count.isVarArgs() + " " + Arrays.toString(count.getExceptionTypes())
                    + " " + count.invoke(type == Renamed.class ? new Renamed<Object>() : new Fixed(), "a", new int[2]));
            Method index = type.getMethod("index", List.class);
            System.out.println(index.getGenericReturnType() + " " + Arrays.toString(index.getGenericParameterTypes()));
            Method pick = type.getMethod("pick", List.class, Exception.class);
            System.out.println(Arrays.toString(pick.getTypeParameters()) + " " + pick.getGenericReturnType() + " "
                    + Arrays.toString(pick.getGenericExceptionTypes()));
            Method keys = type.getMethod("keys", Object.class);
            System.out.println(resolves(keys.getGenericReturnType()) + " " + resolves(keys.getGenericParameterTypes()[0]));
        }
    }
}
