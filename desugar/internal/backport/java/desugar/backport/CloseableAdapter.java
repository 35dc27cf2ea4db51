package desugar.backport;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Makes an object AutoCloseable for code that is not lowered. It keeps its public interfaces, so that such code can hand it back. */
@SuppressWarnings("serial") // It is a reference only so that the copies of this class in other packages can read it.
final class CloseableAdapter extends AtomicReference<Object> implements InvocationHandler {
    private CloseableAdapter(Object original) {
        super(original);
    }

    static Object of(Object original) {
        Set<Class<?>> interfaces = new LinkedHashSet<>();
        interfaces.add(AutoCloseable.class);
        for (Class<?> type = original.getClass(); type != null; type = type.getSuperclass()) {
            addInterfaces(type, interfaces);
        }
        return Proxy.newProxyInstance(original.getClass().getClassLoader(), interfaces.toArray(new Class<?>[0]), new CloseableAdapter(original));
    }

    private static void addInterfaces(Class<?> type, Set<Class<?>> interfaces) {
        for (Class<?> candidate : type.getInterfaces()) {
            if (Modifier.isPublic(candidate.getModifiers())) {
                interfaces.add(candidate);
            }
            addInterfaces(candidate, interfaces);
        }
    }

    static Object originalOf(Object o) {
        Object handler = o != null && Proxy.isProxyClass(o.getClass()) ? Proxy.getInvocationHandler(o) : null;
        return handler instanceof AtomicReference && handler.getClass().isSynthetic() ? ((AtomicReference<?>) handler).get() : o;
    }

    /** The original cannot be written either, and then the exception names its class. */
    private Object writeReplace() {
        return get();
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("close") && method.getParameterTypes().length == 0) {
            LateCloseables.close(get());
            return null;
        }
        if (method.getDeclaringClass() == Object.class && method.getName().equals("equals")) {
            return get().equals(originalOf(arguments[0]));
        }
        try {
            return method.invoke(get(), arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
