// release: 8
// An anonymous class in a default method can read the type variables of that method and of the interface.
package type_tokens_in_defaults;

import java.lang.reflect.ParameterizedType;
import java.util.Map;

public class Main {
    static class Token<T> {
        @Override public String toString() { return ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0].toString(); }
    }

    interface Codec<K> {
        default Object ofInterface() { return new Token<K[]>() { }; }
        default <V> Object ofMethod(V value) { return new Token<Map<K, V>>() { }; }
    }

    public static void main(String[] args) {
        Codec<String> codec = new Codec<String>() { };
        System.out.println(codec.ofInterface());
        System.out.println(codec.ofMethod(1));
        System.out.println(codec.ofMethod(1).getClass().getEnclosingMethod().getName());
    }
}
