package desugar.backport;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tests for classes of the JDK that the running JVM may lack. */
final class MissingClasses {
    private static final Map<String, Class<?>> BY_NAME = new ConcurrentHashMap<String, Class<?>>();

    static boolean isInstance(Object object, String className) {
        Class<?> type = BY_NAME.get(className);
        if (type == null) {
            try {
                type = Class.forName(className, false, MissingClasses.class.getClassLoader());
            } catch (ClassNotFoundException absent) {
                type = Void.class; // It has no instances.
            }
            BY_NAME.put(className, type);
        }
        return type.isInstance(object);
    }
}
