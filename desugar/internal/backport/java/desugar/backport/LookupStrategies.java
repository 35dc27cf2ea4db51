package desugar.backport;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.security.ProtectionDomain;

/**
 * Byte Buddy fits Java 8, so it is not changed, and there it refuses to define classes through a lookup. Code that
 * asks it to gets Byte Buddy's way for that Java instead, aimed at the loader and protection domain of the lookup's class.
 */
final class LookupStrategies implements InvocationHandler {
    private final Object injection;
    private final ClassLoader loader;

    private LookupStrategies(Object injection, ClassLoader loader) {
        this.injection = injection;
        this.loader = loader;
    }

    /** Takes the place of ClassLoadingStrategy.UsingLookup.of. */
    static Object of(Object lookup, Class<?> usingLookup) throws Throwable {
        try {
            if (Jvm.release() >= 9 || !(lookup instanceof Lookup)) {
                return usingLookup.getMethod("of", Object.class).invoke(null, lookup);
            }
            Class<?> strategy = usingLookup.getInterfaces()[0], host = ((Lookup) lookup).lookupClass();
            Object injection = Class.forName(strategy.getName() + "$ForUnsafeInjection", true, strategy.getClassLoader())
                    .getConstructor(ProtectionDomain.class).newInstance(host.getProtectionDomain());
            return Proxy.newProxyInstance(strategy.getClassLoader(), new Class<?>[] {strategy}, new LookupStrategies(injection, host.getClassLoader()));
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        try {
            if (method.getName().equals("equals")) {
                return proxy == arguments[0];
            }
            return method.invoke(injection, method.getName().equals("load") ? new Object[] {loader, arguments[1]} : arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
