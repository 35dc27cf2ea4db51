package desugar.backport;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Set;

/** Selects the JDK's own method where the receiver's class overrides it, if a method handle can reach it. */
final class Original extends Overrides {
    static final Original GET = new Original("get", Object.class, Object.class);
    static final Original CONTAINS_KEY = new Original("containsKey", boolean.class, Object.class);
    static final Original PUT = new Original("put", Object.class, Object.class, Object.class);
    static final Original PUT_IF_ABSENT = new Original("putIfAbsent", Object.class, Object.class, Object.class);
    static final Original REPLACE = new Original("replace", boolean.class, Object.class, Object.class, Object.class);
    static final Original REMOVE_KEY = new Original("remove", Object.class, Object.class);
    static final Original REMOVE_ENTRY = new Original("remove", boolean.class, Object.class, Object.class);
    static final Original ENTRY_SET = new Original("entrySet", Set.class);
    static final Original SIZE = new Original("size", int.class);
    static final Original ITERATOR = new Original("iterator", Iterator.class);
    static final Original ADD = new Original("add", boolean.class, Object.class);
    static final Original REMOVE = new Original("remove", boolean.class, Object.class);
    static final Original REMOVE_ALL = new Original("removeAll", boolean.class, Collection.class);
    static final Original GET_AT = new Original("get", Object.class, int.class);
    static final Original SET_AT = new Original("set", Object.class, int.class, Object.class);
    static final Original REMOVE_AT = new Original("remove", Object.class, int.class);
    static final Original LIST_ITERATOR = new Original("listIterator", ListIterator.class, int.class);
    static final Original GET_RESULT = new Original("get", Object.class);
    static final Original COMPLETE = new Original("complete", boolean.class, Object.class);
    static final Original FAIL = new Original("completeExceptionally", boolean.class, Throwable.class);
    static final Original GET_ID = new Original("getId", long.class);
    static final Original GET_NAME = new Original("getName", String.class);
    static final Original READ = new Original("read", int.class, byte[].class, int.class, int.class);
    static final Original SET_THREAD_ID = new Original("setThreadID", void.class, int.class);
    static final Original TO_BYTE_ARRAY = new Original("toByteArray", byte[].class);

    private Original(String name, Class<?> result, Class<?>... parameters) {
        super(null, name, result, parameters);
    }

    /** Throws whatever the method throws. */
    @SuppressWarnings("unchecked")
    <T extends Throwable> Object call(Object selected, Object receiver, Object... arguments) throws T {
        try {
            return invoke(selected, receiver, arguments);
        } catch (Throwable thrown) {
            throw (T) thrown;
        }
    }

    @Override
    Object search(Class<?> type) {
        if (!mayOverride(type)) {
            return NONE;
        }
        while (!isOfTheJdk(type.getSuperclass())) {
            type = type.getSuperclass();
        }
        if (type.getSuperclass() == Object.class || Modifier.isAbstract(type.getSuperclass().getModifiers())) {
            return NONE; // The class is an implementation of its own.
        }
        try {
            Object lookup = lookupIn(type);
            return lookup.getClass().getMethod("findSpecial", Class.class, String.class, invokeClass("MethodType"), Class.class)
                    .invoke(lookup, type.getSuperclass(), name, signature(), type);
        } catch (Exception closedOrBeforeJava7) {
            Object handle = throughGate(type, methodOf(type.getSuperclass()));
            return handle != null ? handle : NONE;
        }
    }

    private boolean mayOverride(Class<?> type) {
        try {
            return !isOfTheJdk(type) && !isOfTheJdk(methodOf(type).getDeclaringClass());
        } catch (NoClassDefFoundError someMethodNamesAMissingType) {
            return true;
        }
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getName().startsWith("java.") || type.getName().startsWith("java8.util.concurrent.");
    }
}
