package lib;

import java.lang.reflect.*;

/** Knows nothing of the interfaces, as Retrofit does not. */
public interface Library {
    interface Factory { Object make(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler); }
    interface Question { Object ask(Object proxy); }

    static Object create(ClassLoader loader, InvocationHandler handler, Class<?>... interfaces) { return Proxy.newProxyInstance(loader, interfaces, handler); }
    static Factory factory() { return Proxy::newProxyInstance; }
    static Question handlerOf() { return Proxy::getInvocationHandler; }
    static boolean isProxy(Class<?> type) { return Proxy.isProxyClass(type); }
    static Object runDefault(Object proxy, Method method, Object... arguments) throws Throwable { return InvocationHandler.invokeDefault(proxy, method, arguments); }
}
