package desugar.backport;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Reads the attributes that an old JVM does not know. Those of a lowered class are the fields of a class beside it, whose name
 * ends in {@code $$Attributes}. A field is named {@code LIST$INDEX$TEXT}. Only its declaration is read, which needs no access.
 */
public final class ClassAttributes {
    /** These are null on a JVM that lacks them. */
    public static final Method GET_RECORD_COMPONENTS = methodOfClass("getRecordComponents"), GET_PERMITTED_SUBCLASSES = methodOfClass("getPermittedSubclasses");

    /** A search for a class that does not exist is slow, so it is made only once. */
    private static final Map<Class<?>, Boolean> WITHOUT_ATTRIBUTES = Collections.synchronizedMap(new WeakHashMap<Class<?>, Boolean>());

    private ClassAttributes() {}

    /** Returns the fields of a list in their order, or null if the class has no attributes beside it. */
    public static Field[] list(Class<?> type, String list) {
        Class<?> holder = holderOf(type);
        if (holder == null) {
            return null;
        }
        Field[] fields = holder.getDeclaredFields(), sorted = new Field[fields.length];
        int count = 0, indexStart = list.length() + 1;
        for (Field field : fields) {
            String name = field.getName();
            if (name.startsWith(list)) {
                sorted[Integer.parseInt(name.substring(indexStart, name.indexOf('$', indexStart)))] = field;
                count++;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    public static String textOf(Field entry) {
        String name = entry.getName();
        return name.substring(name.indexOf('$', name.indexOf('$') + 1) + 1);
    }

    /**
     * Returns the classes of a list, or null if there is no such list. Each is the generic type of its field, and so is loaded
     * by itself. One that cannot be loaded is left out, as the JVM does.
     */
    public static Class<?>[] classes(Class<?> type, String list) {
        Field[] entries = list(type, list);
        if (entries == null || entries.length == 0) {
            return null;
        }
        List<Class<?>> classes = new ArrayList<>();
        for (Field entry : entries) {
            try {
                classes.add((Class<?>) entry.getGenericType());
            } catch (TypeNotPresentException | LinkageError cannotBeLoaded) {
                continue;
            }
        }
        return classes.toArray(new Class<?>[0]);
    }

    private static Class<?> holderOf(Class<?> type) {
        if (WITHOUT_ATTRIBUTES.containsKey(type)) {
            return null;
        }
        Class<?> holder = beside(type, type.getName() + "$$Attributes");
        if (holder == null) {
            WITHOUT_ATTRIBUTES.put(type, Boolean.TRUE);
        }
        return holder;
    }

    /** Returns a class that has the same loader as another, without initialising it. It returns null if there is none. */
    public static Class<?> beside(Class<?> type, String name) {
        try {
            Class<?> found = Class.forName(name, false, type.getClassLoader());
            return found.getClassLoader() == type.getClassLoader() ? found : null;
        } catch (ClassNotFoundException | LinkageError cannotBeLoaded) {
            return null;
        }
    }

    /** Returns a method of Class that has no parameters, or null. */
    public static Method methodOfClass(String name) {
        try {
            return Class.class.getMethod(name);
        } catch (NoSuchMethodException isAnOlderJvm) {
            return null;
        }
    }

    /** Calls a method of the JDK that has no parameters and no checked exceptions. It returns null if the method is null. */
    public static Object askJvm(Method method, Object receiver) {
        try {
            return method == null ? null : method.invoke(receiver);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error) {
                throw (Error) e.getCause();
            }
            throw (RuntimeException) e.getCause();
        }
    }
}
