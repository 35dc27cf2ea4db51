package desugar.backport;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A private field of one of the JDK's classes. Only it tells what a wrapper wraps, or which lock a collection holds.
 * A JVM may keep it closed, so every user has a way to do without.
 */
final class Hidden extends Overrides {
    private static final Map<String, Hidden> BY_NAMES = new ConcurrentHashMap<String, Hidden>();

    /** From Java 9 on reflection gives a warning or fails. From Java 24 on Unsafe gives a warning. */
    private static final boolean UNSAFE_WARNS = Jvm.release() >= 24;

    /** Such a JVM has the real methods, unless they take streamsupport's types. That library uses Unsafe itself. */
    private static final Object UNSAFE = Jvm.release() >= 9 && (!UNSAFE_WARNS || hasStreamsupport()) ? unsafe() : null;

    static final Hidden MOD_COUNT = named("modCount");

    /** The collection, map or iterator behind a wrapper of Collections. */
    static final Hidden WRAPPED = named("s c q m i val$i val$it");

    /** The collection or map that a view belongs to. */
    static final Hidden OWNER = named("this$0 l m map");

    private Hidden(String names) {
        super(null, names, null, null);
    }

    /** Takes the names that the field has in different classes and releases, separated by spaces. */
    static Hidden named(String names) {
        Hidden field = BY_NAMES.get(names);
        if (field == null) {
            BY_NAMES.put(names, field = new Hidden(names));
        }
        return field;
    }

    /** Returns null if the field is absent or closed. */
    Object get(Object holder) {
        Object access = select(holder);
        try {
            if (access instanceof Object[]) {
                return ((Method) ((Object[]) access)[1]).invoke(UNSAFE, holder, ((Object[]) access)[0]);
            }
            return access == null ? null : ((Field) access).get(holder);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    int getInt(Object holder, int ifClosed) {
        Object value = get(holder);
        return value == null ? ifClosed : (Integer) value;
    }

    /** The value must be of the field's type, which Unsafe does not check. Returns false if the field is absent or closed. */
    boolean set(Object holder, Object value) {
        Object access = select(holder);
        try {
            if (access instanceof Object[]) {
                ((Method) ((Object[]) access)[2]).invoke(UNSAFE, holder, ((Object[]) access)[0], value);
            } else if (access != null) {
                ((Field) access).set(holder, value);
            }
            return access != null;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    Object search(Class<?> type) {
        for (; type != null; type = type.getSuperclass()) {
            for (String candidate : type.getName().startsWith("java.") ? name.split(" ") : new String[0]) {
                try {
                    return accessTo(type.getDeclaredField(candidate));
                } catch (NoSuchFieldException elsewhere) {
                    continue;
                } catch (Exception closed) {
                    return NONE;
                }
            }
        }
        return NONE;
    }

    /** Returns the field itself, or its offset with the methods of Unsafe that read and write it. */
    private static Object accessTo(Field field) throws Exception {
        if (UNSAFE == null || UNSAFE_WARNS && field.getName().equals("modCount")) { // A count of changes is not worth a warning.
            field.setAccessible(true);
            return field;
        }
        Class<?> unsafe = UNSAFE.getClass();
        Class<?> type = field.getType().isPrimitive() ? field.getType() : Object.class;
        String kind = (type == int.class ? "Int" : type == boolean.class ? "Boolean" : "Object") + "Volatile";
        return new Object[] {
            unsafe.getMethod("objectFieldOffset", Field.class).invoke(UNSAFE, field),
            unsafe.getMethod("get" + kind, Object.class, long.class),
            unsafe.getMethod("put" + kind, Object.class, long.class, type),
        };
    }

    private static boolean hasStreamsupport() {
        try {
            return Class.forName("java8.util.function.Function") != null;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static Object unsafe() {
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return instance.get(null);
        } catch (Exception absent) {
            return null;
        }
    }
}
