package desugar.backport;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;

/** Versions of the JDK's methods about proxies that know generated ones too. proxyclass/substitute.go writes the members they use. */
final class Proxies {
    public static boolean isProxyClass(Class<?> type) {
        return isGenerated(type) || Proxy.isProxyClass(type);
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isGenerated(proxy.getClass())) {
            return Proxy.getInvocationHandler(proxy);
        }
        InvocationHandler[][] reply = new InvocationHandler[1][];
        proxy.equals(reply); // needs no access to the class, which a module may not export
        return reply[0][0];
    }

    /** Also looks in the companion class, since a default method of a desugared interface is abstract. */
    public static boolean isDefault(Method method) {
        int modifiers = method.getModifiers();
        return method.getDeclaringClass().isInterface() && Modifier.isPublic(modifiers) && !Modifier.isStatic(modifiers)
                && (!Modifier.isAbstract(modifiers) || bodyInCompanion(method) != null);
    }

    public static Object invokeDefault(Object proxy, Method method, Object[] arguments) throws Throwable {
        Class<?> type = proxy.getClass();
        Class<?> declarer = method.getDeclaringClass();
        Method body;
        if (isGenerated(type)) {
            String name = "default$" + declarer.getName() + "$" + method.getName() + "$" + method.getReturnType().getName();
            body = accessor(type, name.replace('.', '$').replace('[', '$').replace(';', '$'), withReceiver(type, method));
        } else if (Proxy.isProxyClass(type) && declarer.isInstance(proxy) && bodyInCompanion(method) != null) {
            body = isInherited(type, method) ? bodyInCompanion(method) : null;
        } else {
            return call(realInvokeDefault(), proxy, method, arguments);
        }
        if (body == null) {
            throw new IllegalArgumentException("Can't invoke method: " + method);
        }
        if ((declarer.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0 && !isBesideCaller(declarer)) {
            throw new IllegalAccessException(declarer + " is not accessible");
        }
        Object[] operands = new Object[arguments == null ? 1 : 1 + arguments.length];
        operands[0] = proxy;
        if (arguments != null) {
            System.arraycopy(arguments, 0, operands, 1, arguments.length);
        }
        return call(body, operands);
    }

    private static boolean isGenerated(Class<?> type) {
        return type.getSuperclass() == Proxy.class && type.isSynthetic() && type.getName().contains("$$Proxy$");
    }

    /** This class is copied into the package of each caller. Before Java 9, getPackage may give null. */
    private static boolean isBesideCaller(Class<?> type) {
        return type.getClassLoader() == Proxies.class.getClassLoader() && packageOf(type).equals(packageOf(Proxies.class));
    }

    private static String packageOf(Class<?> type) {
        return type.getName().substring(0, type.getName().lastIndexOf('.') + 1);
    }

    /** Tells whether one of a proxy's interfaces has the method, and no override of it. */
    static boolean isInherited(Class<?> type, Method method) throws NoSuchMethodException {
        Class<?> declarer = method.getDeclaringClass();
        for (Class<?> direct : type.getInterfaces()) {
            if (declarer.isAssignableFrom(direct)) {
                Class<?> found = direct.getMethod(method.getName(), method.getParameterTypes()).getDeclaringClass();
                if (found == declarer || !declarer.isAssignableFrom(found)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Method realInvokeDefault() {
        try {
            return InvocationHandler.class.getMethod("invokeDefault", Object.class, Method.class, Object[].class);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException("before Java 16, invokeDefault needs a proxy that desugar --proxy has generated");
        }
    }

    private static Method bodyInCompanion(Method method) {
        Class<?> declarer = method.getDeclaringClass();
        try {
            Class<?> companion = Class.forName(declarer.getName() + "$$Companion", false, declarer.getClassLoader());
            for (Method body : companion.getDeclaredMethods()) {
                boolean named = body.getName().equals(method.getName()) || body.getName().equals(method.getName() + "$default");
                if (named && Modifier.isFinal(body.getModifiers()) && body.getReturnType() == method.getReturnType()
                        && java.util.Arrays.equals(body.getParameterTypes(), withReceiver(declarer, method))) {
                    return body;
                }
            }
            return null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private static Class<?>[] withReceiver(Class<?> receiver, Method method) {
        Class<?>[] declared = method.getParameterTypes();
        Class<?>[] all = new Class<?>[1 + declared.length];
        all[0] = receiver;
        System.arraycopy(declared, 0, all, 1, declared.length);
        return all;
    }

    /** Only the class itself may open its private methods, if it is in a module. */
    private static Method accessor(Class<?> type, String name, Class<?>... parameters) throws Throwable {
        try {
            return (Method) call(type.getMethod("accessor$", String.class, Class[].class), name, parameters);
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    private static Object call(Method staticMethod, Object... arguments) throws Throwable {
        try {
            return staticMethod.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
