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
    private static final int NOWHERE = 0;
    private static final int IN_CLASS = 1;
    private static final int IN_INTERFACE = 2;
    private static final int UNKNOWN = 3;

    /** For each class, where it has the code of a method. The keys hold no class, so that they keep no loader alive. */
    private static final Map<Class<?>, Map<List<String>, Integer>> KNOWN = new WeakHashMap<Class<?>, Map<List<String>, Integer>>();

    private Declarations() {}

    /** Says whether a class extends a type of the JDK, and has no code for a method that a newer JDK would give it through that type. */
    static boolean leavesToJdk(Class<?> type, Class<?> jdkType, String name, Class<?>[] parameters) {
        return jdkType.isAssignableFrom(type) && placeOfCode(type, name, parameters) == NOWHERE;
    }

    /** Says whether a class has a method that wins over the default method of a subclass's interface, or would have it from a newer JDK. */
    static boolean beatsDefault(Class<?> type, Class<?> jdkType, String name, Class<?>[] parameters) {
        int place = placeOfCode(type, name, parameters);
        return place == IN_CLASS || place == UNKNOWN || place == NOWHERE && jdkType.isAssignableFrom(type);
    }

    private static int placeOfCode(Class<?> type, String name, Class<?>[] parameters) {
        String[] signature = new String[1 + parameters.length];
        signature[0] = name;
        for (int i = 0; i < parameters.length; i++) {
            signature[1 + i] = parameters[i].getName();
        }
        List<String> key = Arrays.asList(signature);
        synchronized (KNOWN) {
            Map<List<String>, Integer> methods = KNOWN.get(type);
            if (methods != null && methods.containsKey(key)) {
                return methods.get(key);
            }
        }
        // Reflection may load classes, so it must not run under the lock.
        int place = search(type, name, parameters);
        synchronized (KNOWN) {
            if (!KNOWN.containsKey(type)) {
                KNOWN.put(type, new HashMap<List<String>, Integer>());
            }
            KNOWN.get(type).put(key, place);
        }
        return place;
    }

    private static int search(Class<?> type, String name, Class<?>[] parameters) {
        try {
            for (Class<?> c = type; c != null; c = c.getSuperclass()) {
                if (hasCodeAmong(c.getDeclaredMethods(), name, parameters)) {
                    return IN_CLASS;
                }
            }
            return hasCodeAmong(type.getMethods(), name, parameters) ? IN_INTERFACE : NOWHERE;
        } catch (NoClassDefFoundError someMethodNamesAMissingType) {
            return UNKNOWN; // The call is then made as it was compiled.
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
