// release: 8
// A reflective proxy's handler receives calls to defaults, also those made by other method bodies of the interface.
// The interface shows no methods or fields beyond those it declares.
package dynamic_proxy_sees_defaults;

import java.lang.reflect.*;
import java.util.TreeSet;

public class Main {
    public interface Service {
        Object LOCK = new Object();
        String name();
        default String greet() { return "hello " + name(); }
        default Runnable later() { return () -> System.out.println(greet()); }
        static String greet(Service service, String suffix) { return service.greet() + suffix; }
    }

    public static void main(String[] args) {
        Service proxy = (Service) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Service.class},
                (self, method, arguments) -> "handled " + method.getDeclaringClass().getSimpleName() + "." + method.getName());
        System.out.println(proxy.greet());
        System.out.println(Service.greet(proxy, "!"));
        TreeSet<String> names = new TreeSet<>();
        for (Method method : Service.class.getMethods()) {
            if (!Modifier.isStatic(method.getModifiers())) names.add(method.getName());
        }
        for (Field field : Service.class.getFields()) {
            if (!field.isSynthetic()) names.add(field.getName());
        }
        System.out.println(names);
    }
}
