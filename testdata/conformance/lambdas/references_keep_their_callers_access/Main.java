// release: 17
package references_keep_their_callers_access;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** A reference to a method that checks its caller has the access of the class that holds the reference. */
public class Main {
    interface Call<A, B, R> {
        R call(A a, B b) throws Exception;
    }

    interface Bound<A, R> {
        R call(A a) throws Exception;
    }

    private volatile int state = 7;

    private Main() {}

    private String secret() {
        return "secret";
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        Bound<Object, Object> get = Main.class.getDeclaredField("state")::get;
        Call<Field, Object, Integer> getInt = Field::getInt;
        Call<Method, Object, Object> invoke = Method::invoke;
        Call<Constructor<Main>, Object[], Main> construct = Constructor::newInstance;
        Bound<Class<Main>, Main> instantiate = Class::newInstance;
        Call<Class<Main>, String, AtomicIntegerFieldUpdater<Main>> updater = AtomicIntegerFieldUpdater::newUpdater;

        Main main = construct.call(Main.class.getDeclaredConstructor(), new Object[0]);
        System.out.println(get.call(main) + " " + getInt.call(Main.class.getDeclaredField("state"), instantiate.call(Main.class)));
        System.out.println(invoke.call(Main.class.getDeclaredMethod("secret"), main));
        System.out.println(updater.call(Main.class, "state").incrementAndGet(main));
    }
}
