package desugar.runtime.lang.invoke;

import desugar.backport.Jvm;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reaches by reflection what only some releases of the JDK have. */
public final class Jdk {
    static final boolean IS_8 = Jvm.release() <= 8;

    private Jdk() {}

    /** Returns a public method, or null if this JVM lacks it. */
    public static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return owner.getMethod(name, parameters);
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    static Class<?> findClass(String name) {
        try {
            return Class.forName(name, false, null);
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    static Object constant(Class<?> enumClass, String name) {
        return call(method(enumClass, "valueOf", String.class), null, name);
    }

    /** Defines a hidden class, as Java 15 and later can. It returns null if this JVM cannot. */
    static Lookup defineHiddenClass(Lookup lookup, byte[] bytes, Object data, boolean initialize, String... options) {
        Class<?> optionClass = findClass(Lookup.class.getName() + "$ClassOption");
        if (optionClass == null) {
            return null;
        }
        Object[] realOptions = (Object[]) Array.newInstance(optionClass, options.length);
        for (int i = 0; i < options.length; i++) {
            realOptions[i] = constant(optionClass, options[i]);
        }
        if (data == null) {
            return (Lookup) call(method(Lookup.class, "defineHiddenClass", byte[].class, boolean.class, realOptions.getClass()), lookup, bytes, initialize, realOptions);
        }
        Method define = method(Lookup.class, "defineHiddenClassWithClassData", byte[].class, Object.class, boolean.class, realOptions.getClass());
        return (Lookup) call(define, lookup, bytes, data, initialize, realOptions);
    }

    /** Throws whatever the method throws, even a checked exception. */
    public static Object call(Method method, Object receiver, Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw rethrow(e.getCause());
        } catch (IllegalArgumentException e) {
            // From Java 18 on, reflection takes a failed cast or null check within java.lang.invoke for a wrong argument of its own.
            throw rethrow(e.getCause() != null ? e.getCause() : new ClassCastException(e.getMessage()));
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.toString(), e);
        }
    }

    /** Returns the instance of sun.misc.Unsafe, or null if its module is not resolved. */
    static Object unsafe() {
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return instance.get(null);
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    /** Defines a class that no loader knows by name, as Java 16 and older can. It returns null if this JVM cannot. */
    static Class<?> defineAnonymousClass(Class<?> host, byte[] bytes) {
        Object unsafe = unsafe();
        Method define = unsafe == null ? null : method(unsafe.getClass(), "defineAnonymousClass", Class.class, byte[].class, Object[].class);
        return define == null ? null : (Class<?>) call(define, unsafe, host, bytes, null);
    }

    /** Throws any exception. The result is only there to be thrown, so that the compiler sees the end of the code. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> RuntimeException rethrow(Throwable e) throws T {
        throw (T) e;
    }
}
