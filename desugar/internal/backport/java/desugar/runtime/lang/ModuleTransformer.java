package desugar.runtime.lang;

import java.lang.instrument.ClassFileTransformer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.security.ProtectionDomain;

/** No JVM calls a transform method whose first parameter is the support class. A proxy stands between the JVM and a transformer that has one. */
public final class ModuleTransformer implements InvocationHandler {
    private final ClassFileTransformer transformer;
    private final Method transform;

    private ModuleTransformer(ClassFileTransformer transformer, Method transform) {
        this.transformer = transformer;
        this.transform = transform;
    }

    /** Returns the same object for a transformer as long as the JVM holds that, so it can be removed again. */
    public static ClassFileTransformer of(ClassFileTransformer transformer) {
        if (transformer == null) {
            return null;
        }
        try {
            Method transform = transformer.getClass().getMethod("transform", Module.class, ClassLoader.class, String.class, Class.class, ProtectionDomain.class, byte[].class);
            transform.trySetAccessible();
            // A transformer runs while classes load, so those that it needs must be there before.
            Module.of(Object.class);
            Module.of(ModuleTransformer.class);
            Object proxy = Proxy.newProxyInstance(ModuleTransformer.class.getClassLoader(), new Class<?>[] {ClassFileTransformer.class}, new ModuleTransformer(transformer, transform));
            return (ClassFileTransformer) Peers.intern(transformer, proxy);
        } catch (NoSuchMethodException | NoClassDefFoundError hasOnlyTheOlderMethod) {
            return transformer;
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? proxy == given[0] : method.invoke(transformer);
        }
        Object[] arguments = new Object[transform.getParameterCount()];
        System.arraycopy(given, 0, arguments, arguments.length - given.length, given.length);
        arguments[0] = given.length == arguments.length ? Module.fromJdk(given[0]) : moduleOf((ClassLoader) given[0], (String) given[1]);
        try {
            return transform.invoke(transformer, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static Module moduleOf(ClassLoader loader, String className) {
        return Module.of(loader, className == null ? "" : className.substring(0, Math.max(0, className.lastIndexOf('/'))).replace('/', '.'));
    }
}
