package desugar.runtime.lang;

import desugar.backport.Jvm;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Calls the module system of a JVM that has one. Lowered code cannot name its classes, since those names mean the support classes.
 * A method is given by its full name, such as "java.lang.Module.isOpen", and the arguments choose among its overloads.
 */
public final class JdkModuleApi {
    public static final boolean IS_PRESENT = Jvm.release() >= 9;

    private static final Map<String, List<Method>> OVERLOADS = new ConcurrentHashMap<>();

    private JdkModuleApi() {}

    public static <T> T call(String method, Object receiver, Object... arguments) {
        return callAs(null, method, receiver, arguments);
    }

    /** A caller-sensitive method takes the lookup's class for its caller. Checked exceptions pass through. */
    @SuppressWarnings("unchecked")
    public static <T> T callAs(Lookup caller, String method, Object receiver, Object... arguments) {
        try {
            Method chosen = overload(method, arguments);
            if (caller == null) {
                try {
                    return (T) chosen.invoke(receiver, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
            List<Object> operands = new ArrayList<>(Arrays.asList(arguments));
            if (receiver != null) {
                operands.add(0, receiver);
            }
            return (T) caller.unreflect(chosen).invokeWithArguments(operands);
        } catch (Throwable thrown) {
            throw JdkExceptions.<RuntimeException>rethrow((Throwable) JdkExceptions.convert(thrown));
        }
    }

    /** Returns the JDK's class, whatever the loader of this one defines. */
    public static Class<?> type(String name) {
        try {
            return Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException e) {
            throw new NoClassDefFoundError(name);
        }
    }

    private static Method overload(String fullName, Object[] arguments) {
        List<Method> overloads = OVERLOADS.get(fullName);
        if (overloads == null) {
            overloads = new ArrayList<>();
            int dot = fullName.lastIndexOf('.');
            for (Method method : type(fullName.substring(0, dot)).getMethods()) {
                if (method.getName().equals(fullName.substring(dot + 1))) {
                    overloads.add(method);
                }
            }
            OVERLOADS.put(fullName, overloads);
        }
        for (Method method : overloads) {
            Class<?>[] parameters = method.getParameterTypes();
            boolean fits = parameters.length == arguments.length;
            for (int i = 0; fits && i < parameters.length; i++) {
                fits = arguments[i] == null || parameters[i].isInstance(arguments[i]);
            }
            if (fits) {
                return method;
            }
        }
        throw new NoSuchMethodError(fullName);
    }

    public static boolean restrictsNativeAccess() {
        return Jvm.release() >= 22;
    }

    /** The module is null on Java 8. Before Java 22 the answer is that of a JVM which was started without --enable-native-access. */
    public static boolean isNativeAccessEnabled(Object module, String name) {
        if (restrictsNativeAccess()) {
            return call("java.lang.Module.isNativeAccessEnabled", module);
        }
        return "java.base".equals(name);
    }
}
