package desugar.runtime.lang;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** A public method of the running JDK that cannot be called directly, since the target lacks it or its class is replaced. */
public final class JdkMethod {
    private final String name;
    private final Method method;

    /** The owner may be null, and the method may be absent. */
    public JdkMethod(Class<?> owner, String name, Class<?>... parameters) {
        this.name = name;
        Method found;
        try {
            found = owner == null ? null : owner.getMethod(name, parameters);
        } catch (NoSuchMethodException absent) {
            found = null;
        }
        method = found;
    }

    /** Returns the JDK's own class of that name, or null. */
    public static Class<?> classNamed(String name) {
        try {
            return Class.forName(name, false, null);
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    public boolean exists() {
        return method != null;
    }

    /** Throws whatever the method throws, and UnsupportedOperationException if it is absent. */
    public Object call(Object receiver, Object... arguments) {
        if (method == null) {
            throw new UnsupportedOperationException(name);
        }
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw rethrow(e.getCause());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Throws an exception that the compiler cannot know to be declared. */
    public static RuntimeException rethrow(Throwable thrown) {
        return JdkMethod.<RuntimeException>unchecked(thrown);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> T unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
