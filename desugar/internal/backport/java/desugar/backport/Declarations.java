package desugar.backport;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Answers questions about a class that was not found when its callers were lowered. */
final class Declarations {
    /** For each class, whether it has a method. The keys hold no class, so that they keep no loader alive. */
    private static final Map<Class<?>, Map<List<String>, Boolean>> KNOWN = new WeakHashMap<Class<?>, Map<List<String>, Boolean>>();

    private Declarations() {}

    /** Says whether a class extends a type of the JDK, and has no code for a method that a newer JDK would give it through that type. */
    static boolean leavesToJdk(Class<?> type, Class<?> jdkType, String name, Class<?>[] parameters) {
        if (!jdkType.isAssignableFrom(type)) {
            return false;
        }
        String[] signature = new String[1 + parameters.length];
        signature[0] = name;
        for (int i = 0; i < parameters.length; i++) {
            signature[1 + i] = parameters[i].getName();
        }
        List<String> key = Arrays.asList(signature);
        synchronized (KNOWN) {
            Map<List<String>, Boolean> methods = KNOWN.get(type);
            if (methods != null && methods.containsKey(key)) {
                return !methods.get(key);
            }
        }
        // Reflection may load classes, so it must not run under the lock.
        boolean has = hasCode(type, name, parameters);
        synchronized (KNOWN) {
            if (!KNOWN.containsKey(type)) {
                KNOWN.put(type, new HashMap<List<String>, Boolean>());
            }
            KNOWN.get(type).put(key, has);
        }
        return !has;
    }

    private static boolean hasCode(Class<?> type, String name, Class<?>[] parameters) {
        try {
            for (Class<?> c = type; c != null; c = c.getSuperclass()) {
                if (hasCodeAmong(c.getDeclaredMethods(), name, parameters)) {
                    return true;
                }
            }
            return hasCodeAmong(type.getMethods(), name, parameters);
        } catch (NoClassDefFoundError someMethodNamesAMissingType) {
            return true; // The call is then made as it was compiled.
        }
    }

    private static boolean hasCodeAmong(Method[] methods, String name, Class<?>[] parameters) {
        for (Method m : methods) {
            if (m.getName().equals(name) && Arrays.equals(m.getParameterTypes(), parameters) && (m.getModifiers() & (Modifier.ABSTRACT | Modifier.PRIVATE)) == 0) {
                return true;
            }
        }
        return false;
    }
}
