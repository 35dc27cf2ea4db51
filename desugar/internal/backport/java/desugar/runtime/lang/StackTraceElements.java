package desugar.runtime.lang;

import java.lang.reflect.Method;

/** Keeps the names of a stack trace element's loader and module, for which Java 8 has no fields. */
public final class StackTraceElements {
    public static final int LOADER_NAME = 0, MODULE_NAME = 1, MODULE_VERSION = 2;

    private static final String[] GETTERS = {"getClassLoaderName", "getModuleName", "getModuleVersion"};
    private static final WeakIdentityMap<StackTraceElement, String[]> GIVEN = new WeakIdentityMap<>();

    private StackTraceElements() {}

    public static StackTraceElement create(String[] names, String type, String method, String file, int line) {
        StackTraceElement plain = new StackTraceElement(type, method, file, line);
        if (!JdkModuleApi.IS_PRESENT) {
            GIVEN.put(plain, names);
            return plain;
        }
        try {
            Class<String> text = String.class;
            return StackTraceElement.class.getConstructor(text, text, text, text, text, text, int.class).newInstance(names[0], names[1], names[2], type, method, file, line);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** An element of Java 8 has only its class's name. So the answer is for the loaded class of that name, if one of the JVM's own loaders has it. */
    public static String get(StackTraceElement element, int which) {
        if (JdkModuleApi.IS_PRESENT) {
            return JdkModuleApi.call("java.lang.StackTraceElement." + GETTERS[which], element);
        }
        String[] given = GIVEN.get(element);
        if (given != null) {
            return given[which];
        }
        String name = element.getClassName();
        if (which == LOADER_NAME) {
            return isOnClassPath(name) ? "app" : null;
        }
        String module = SystemModules.moduleOf(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
        if (module == null || ClassLoader.getPlatformClassLoader().getResource(name.replace('.', '/') + ".class") == null) {
            return null;
        }
        return which == MODULE_NAME ? module : System.getProperty("java.version");
    }

    private static boolean isOnClassPath(String className) {
        try {
            Method findLoadedClass = ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class);
            findLoadedClass.setAccessible(true);
            Class<?> loaded = (Class<?>) findLoadedClass.invoke(ClassLoader.getSystemClassLoader(), className);
            return loaded != null && loaded.getClassLoader() == ClassLoader.getSystemClassLoader();
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
