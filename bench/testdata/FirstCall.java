import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.InvocationHandlerAdapter;
import net.bytebuddy.matcher.ElementMatchers;

/** Prints the nanoseconds from having an interface and a handler to the return of a proxy's first call. */
public class FirstCall implements InvocationHandler {
    public interface Api {
        String user(String name, int page);
        List<String> search(String query) throws java.io.IOException;
        long count();
        void delete(long id);
        default String firstPage(String name) { return user(name, 1); }
    }

    public Object invoke(Object proxy, Method method, Object[] arguments) { return method.getName(); }

    public static void main(String[] args) throws Exception {
        InvocationHandler handler = new FirstCall();
        ClassLoader loader = Api.class.getClassLoader();
        boolean direct = args[0].equals("direct"), factory = args[0].equals("factory");

        long start = System.nanoTime();
        Object proxy = direct ? (Object) new Generated(handler)
            : factory ? Proxy.newProxyInstance(loader, new Class<?>[] {Api.class}, handler)
            : Buddy.make(loader, handler);
        String result = ((Api) proxy).user("ada", 1);
        long took = System.nanoTime() - start;

        if (!result.equals("user") || !proxy.getClass().getName().contains(args[1])) {
            throw new AssertionError(proxy.getClass() + " gave " + result);
        }
        System.out.print(took);
    }

    static class Buddy {
        static Object make(ClassLoader loader, InvocationHandler handler) throws Exception {
            return new ByteBuddy().subclass(Api.class).method(ElementMatchers.any()).intercept(InvocationHandlerAdapter.of(handler))
                .make().load(loader).getLoaded().getConstructor().newInstance();
        }
    }
}

/** A placeholder for the generated class, so that this file compiles. */
class Generated {
    Generated(InvocationHandler handler) {}
}
