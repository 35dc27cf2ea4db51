package library;

import java.lang.reflect.Method;

/** These helpers know nothing of records. */
class Platform {
    static final int JAVA_VERSION = Integer.parseInt(System.getProperty("java.specification.version").replace("1.", ""));

    static boolean isJavaAtLeast(int javaVersion) {
        return JAVA_VERSION >= javaVersion;
    }

    static boolean has(String className) {
        try {
            Class.forName(className);
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    static Method find(Class<?> owner, String name) {
        for (Method method : owner.getMethods()) {
            if (method.getName().equals(name)) {
                return method;
            }
        }
        return null;
    }

    static Object call(Method method, Object receiver) throws Exception {
        return method.invoke(receiver);
    }
}
