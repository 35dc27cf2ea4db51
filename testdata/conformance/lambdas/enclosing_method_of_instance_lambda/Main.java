// release: 8
// A class declared in a lambda that uses "this" still has an enclosing method, and through it
// reflection still resolves the type variables of the enclosing class.
package enclosing_method_of_instance_lambda;

import java.lang.reflect.Member;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;

public class Main<T> {
    interface Make { Token<?> make(long wide); }
    static class Token<V> { }

    int calls;

    Make anonymous(String captured) {
        return wide -> {
            calls += captured.length();
            return new Token<T>() { };
        };
    }

    Make local() {
        return wide -> {
            calls++;
            class Local extends Token<T> { }
            return new Local();
        };
    }

    Make nested() {
        return outer -> {
            Make inner = wide -> calls++ < outer ? null : new Token<T>() { };
            return inner.make(0);
        };
    }

    static void inspect(Make make) {
        Class<?> type = make.make(0).getClass();
        // Compilers disagree on whether this is the lambda body or the method around it.
        Member enclosing = type.getEnclosingMethod();
        TypeVariable<?> variable = (TypeVariable<?>) ((ParameterizedType) type.getGenericSuperclass()).getActualTypeArguments()[0];
        System.out.println("'" + type.getSimpleName() + "' in a method of " + enclosing.getDeclaringClass().getSimpleName()
                + ", " + variable.getName() + " of " + variable.getGenericDeclaration());
    }

    public static void main(String[] args) {
        Main<String> main = new Main<>();
        inspect(main.anonymous("abc"));
        inspect(main.local());
        inspect(main.nested());
    }
}
