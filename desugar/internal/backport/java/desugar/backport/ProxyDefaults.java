package desugar.backport;

import desugar.runtime.lang.invoke.Lookups;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Runs a default method on one of the JDK's own proxies, before Java 16. {@link Proxies} serves all other cases. */
@Backports(InvocationHandler.class)
final class ProxyDefaults {
    public static Object invokeDefault(Object proxy, Method method, Object[] arguments) throws Throwable {
        java.util.Objects.requireNonNull(method);
        if (Calls.JDK_HAS_IT || !Proxy.isProxyClass(proxy.getClass()) && Proxies.isProxyClass(proxy.getClass())) {
            return Proxies.invokeDefault(proxy, method, arguments);
        }
        return Calls.invoke(proxy, method, arguments == null ? new Object[0] : arguments);
    }

    /** It keeps, for each class of proxy, a handle of the type (Object, Object[])Object for each method. */
    static final class Calls extends ClassValue<Map<Method, MethodHandle>> {
        static final boolean JDK_HAS_IT = Jvm.release() >= 16;
        private static final Calls BY_CLASS = new Calls();

        @Override
        protected Map<Method, MethodHandle> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }

        static Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            Map<Method, MethodHandle> known = BY_CLASS.get(proxy.getClass());
            MethodHandle call = known.get(method);
            if (call == null) {
                known.put(method, call = link(proxy.getClass(), method));
            }
            return (Object) call.invokeExact(proxy, arguments);
        }

        private static MethodHandle link(Class<?> type, Method method) throws ReflectiveOperationException {
            if (!Proxy.isProxyClass(type)) {
                throw new IllegalArgumentException("'proxy' is not a proxy instance");
            } else if (!method.isDefault()) {
                throw new IllegalArgumentException("\"" + method + "\" is not a default method");
            }
            Lookups.checkAccess(MethodHandles.lookup(), method.getDeclaringClass());
            MethodHandle body = LookupChanges.unreflectSpecial(MethodHandles.lookup(), method, method.getDeclaringClass()).asFixedArity();
            if (!Proxies.isInherited(type, method)) {
                throw new IllegalArgumentException("Can't invoke method: " + method);
            }
            // A wrong argument must be told from an exception of the body, so the arguments are first tried on a handle that does nothing.
            MethodHandle check = MethodHandles.catchException(spread(MethodHandles.empty(body.type())), RuntimeException.class,
                    MethodHandles.lookup().findStatic(Calls.class, "refuse", MethodType.methodType(Object.class, RuntimeException.class)));
            return MethodHandles.foldArguments(spread(body), check.asType(check.type().changeReturnType(void.class)));
        }

        private static MethodHandle spread(MethodHandle target) {
            return target.asType(target.type().generic()).asSpreader(Object[].class, target.type().parameterCount() - 1);
        }

        static Object refuse(RuntimeException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
