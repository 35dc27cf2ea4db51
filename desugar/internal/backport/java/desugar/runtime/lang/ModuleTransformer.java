package desugar.runtime.lang;

import java.lang.instrument.ClassFileTransformer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.security.ProtectionDomain;

/** No JVM calls a transform method whose first parameter is the support class. This stands between the JVM and a transformer that has one. */
public final class ModuleTransformer implements ClassFileTransformer {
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
            moduleOf(null, "java/lang/Object");
            moduleOf(ClassLoader.getSystemClassLoader(), "Any");
            return Peers.<ClassFileTransformer>intern(transformer, new ModuleTransformer(transformer, transform));
        } catch (NoSuchMethodException | NoClassDefFoundError hasOnlyTheOlderMethod) {
            return transformer;
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] file) {
        try {
            Module module = redefined != null ? Module.of(redefined) : moduleOf(loader, name == null ? "" : name);
            return (byte[]) transform.invoke(transformer, module, loader, name, redefined, domain, file);
        } catch (ReflectiveOperationException e) {
            throw JdkExceptions.<RuntimeException>rethrow(e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }

    private static Module moduleOf(ClassLoader loader, String className) {
        String packageName = className.substring(0, Math.max(0, className.lastIndexOf('/'))).replace('/', '.');
        if (!JdkModuleApi.IS_PRESENT) {
            return Module.of(loader, packageName);
        }
        for (Module module : ModuleLayer.boot().modules.values()) {
            if (module.getClassLoader() == loader && module.getPackages().contains(packageName)) {
                return module;
            }
        }
        return Module.unnamedOf(loader != null ? loader : ClassLoader.getPlatformClassLoader());
    }
}
