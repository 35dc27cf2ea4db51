package desugar.backport;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Lets the backports of other modules call the public methods of a package that is neither exported nor open.
 * Any code can get an enum's constant, and can call it through an interface of the JDK.
 * Other jars find it by name, so its name and protocol must stay.
 */
@SuppressWarnings("serial")
enum Gate implements InvocationHandler {
    INSTANCE;

    /** A class that has this field gets no hash in its name. */
    private static final long serialVersionUID = 1;

    /**
     * Takes a class of this package, and a public instance method that it has. Returns the method, made accessible.
     * For a method of the class's superclass in the JDK, returns a handle that makes a super call.
     */
    @Override
    public Object invoke(Object subject, Method method, Object[] unused) throws Exception {
        Class<?> type = (Class<?>) subject;
        if (type.getPackage() != Gate.class.getPackage() || (method.getModifiers() & (Modifier.PUBLIC | Modifier.STATIC)) != Modifier.PUBLIC) {
            return null;
        }
        if (!method.getDeclaringClass().isAssignableFrom(type)) {
            return null;
        }
        if (!method.getDeclaringClass().getName().startsWith("java.")) {
            method.setAccessible(true);
            return method;
        }
        if (!type.getSuperclass().getName().startsWith("java.")) {
            return null;
        }
        Object lookup = Overrides.lookupIn(type);
        return lookup.getClass().getMethod("unreflectSpecial", Method.class, Class.class).invoke(lookup, method, type);
    }
}
