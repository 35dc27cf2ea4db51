package desugar.runtime.util;

import desugar.runtime.lang.JdkMethod;
import java.util.ServiceLoader;

/** Finds the providers of a support class, for that class itself. */
public final class SystemProviders {
    private SystemProviders() {}

    /** The support classes may lie in a named module, which must say that it uses a service before it can load one. */
    public static <S> ServiceLoader<S> of(Class<S> service) {
        JdkMethod getModule = new JdkMethod(Class.class, "get".concat("Module"));
        if (getModule.exists()) {
            Object module = getModule.call(SystemProviders.class);
            new JdkMethod(module.getClass(), "addUses", Class.class).call(module, service);
        }
        return ServiceLoader.load(service, ClassLoader.getSystemClassLoader());
    }
}
