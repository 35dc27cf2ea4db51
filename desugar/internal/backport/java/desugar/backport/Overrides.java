package desugar.backport;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Selects one instance method that the JVM may lack, by the receiver's class. Reflection finds an
 * override in any jar, whether or not it was desugared.
 */
class Overrides {
    static final Object NONE = new Object();

    private static volatile Method invokeWithArguments;

    /** Whether the running JVM has the method, so that a plain call does it all. */
    final boolean isReal;

    final String name;
    private final Class<?> result;
    final Class<?>[] parameters;

    /** A hash table, with open addressing, from a class to what was selected for it. It must not keep a class loader alive. */
    private volatile Object[] cache = new Object[8];

    private int cached;

    Overrides(Class<?> owner, String name, Class<?> result, Class<?>[] parameters) {
        this.name = name;
        this.result = result;
        this.parameters = parameters;
        isReal = owner != null && methodOf(owner) != null;
    }

    /** Returns null if the default is to run, or something for {@link #invoke}. */
    Object select(Object receiver) {
        Class<?> type = receiver.getClass();
        Object[] table = cache;
        Object outcome = table[slotOf(type, table) + 1];
        if (outcome instanceof Reference) {
            outcome = ((Reference<?>) outcome).get();
        }
        if (outcome == null) {
            outcome = search(type);
            remember(type, outcome == NONE ? outcome : new SoftReference<Object>(outcome));
        }
        return outcome == NONE ? null : outcome;
    }

    Object invoke(Object selected, Object receiver, Object[] arguments) throws Throwable {
        try {
            if (selected instanceof Method) {
                return ((Method) selected).invoke(receiver, arguments);
            }
            Object[] operands = new Object[1 + arguments.length];
            operands[0] = receiver;
            System.arraycopy(arguments, 0, operands, 1, arguments.length);
            if (invokeWithArguments == null) {
                invokeWithArguments = invokeClass("MethodHandle").getMethod("invokeWithArguments", Object[].class);
            }
            return invokeWithArguments.invoke(selected, (Object) operands);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static int slotOf(Object type, Object[] table) {
        int mask = table.length - 1;
        int slot = (type.hashCode() << 1) & mask;
        while (table[slot] != null && ((Reference<?>) table[slot]).get() != type) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    /** Readers take no lock, so each change makes a new table. */
    private synchronized void remember(Class<?> type, Object outcome) {
        Object[] old = cache;
        Object[] table = new Object[4 * cached < old.length - 4 ? old.length : 2 * old.length];
        cached = 1;
        for (int i = 0; i < old.length; i += 2) {
            Object other = old[i] == null ? null : ((Reference<?>) old[i]).get();
            if (other != null && other != type) {
                System.arraycopy(old, i, table, slotOf(other, table), 2);
                cached++;
            }
        }
        int slot = slotOf(type, table);
        table[slot] = new WeakReference<Object>(type);
        table[slot + 1] = outcome;
        cache = table;
    }

    Object search(Class<?> type) {
        Method method;
        try {
            method = methodOf(type);
        } catch (NoClassDefFoundError someMethodNamesAMissingType) {
            Object handle = handleOf(type);
            return handle != null ? handle : NONE;
        }
        if (method != null && isInternal(method)) {
            method = null;
        }
        if (method == null || Modifier.isAbstract(method.getModifiers())) {
            return NONE;
        }
        try {
            return opened(method);
        } catch (RuntimeException closedByItsModule) {
            Method open = publicDeclaration(type);
            Object reached = open != null ? open : throughGate(method.getDeclaringClass(), method);
            for (; reached == null && type != null; type = type.getSuperclass()) {
                reached = throughGate(type, method); // It may be an override only in a subclass.
            }
            if (reached == null) {
                throw closedByItsModule;
            }
            return reached;
        }
    }

    /** Java 9 to 15 would open a class that the JDK hides, but print a warning. */
    private static Method opened(Method method) {
        if (method.getDeclaringClass().getName().startsWith("java.") && !Modifier.isPublic(method.getDeclaringClass().getModifiers())) {
            throw new SecurityException(method + " is in a class that is not public");
        }
        method.setAccessible(true);
        return method;
    }

    /** Asks the {@link Gate} in the package of a class. Returns null if there is none, or if it refuses. */
    static Object throughGate(Class<?> type, Method method) {
        String gate = type.getName().substring(0, type.getName().lastIndexOf('.') + 1) + "$Backport$Gate";
        try {
            return ((InvocationHandler) Class.forName(gate, true, type.getClassLoader()).getEnumConstants()[0]).invoke(type, method, null);
        } catch (Throwable absentOrRefused) {
            return null;
        }
    }

    /** A hidden JDK class may use the signature for something else: Java 11's DirectByteBuffer.slice(int, int) checks no bounds. */
    private boolean isInternal(Method method) {
        return method.getDeclaringClass().getName().startsWith("java.") && !isPublished(method.getDeclaringClass());
    }

    private boolean isPublished(Class<?> type) {
        if (type == null || methodOf(type) == null) {
            return false;
        }
        boolean published = Modifier.isPublic(type.getModifiers()) || isPublished(type.getSuperclass());
        for (Class<?> superinterface : type.getInterfaces()) {
            published = published || isPublished(superinterface);
        }
        return published;
    }

    /** Unlike getMethod this heeds the result type, as the JVM does. */
    Method methodOf(Class<?> type) {
        for (Method m : type.getMethods()) {
            if (m.getName().equals(name) && m.getReturnType() == result && !Modifier.isStatic(m.getModifiers())
                    && Arrays.equals(m.getParameterTypes(), parameters)) {
                return m;
            }
        }
        return null;
    }

    private Method publicDeclaration(Class<?> type) {
        Method found = type == null ? null : methodOf(type);
        if (found == null) {
            return null;
        }
        try {
            return opened(found);
        } catch (RuntimeException closed) {
            found = publicDeclaration(type.getSuperclass());
        }
        for (Class<?> superinterface : type.getInterfaces()) {
            found = found != null ? found : publicDeclaration(superinterface);
        }
        return found;
    }

    /** A method handle, from Java 7 on, resolves one method without loading the types of all others. */
    private Object handleOf(Class<?> type) {
        for (; type != null; type = type.getSuperclass()) {
            try {
                Object lookup = lookupIn(type);
                Object handle = lookup.getClass().getMethod("findVirtual", Class.class, String.class, invokeClass("MethodType")).invoke(lookup, type, name, signature());
                return invokeClass("MethodHandle").getMethod("asFixedArity").invoke(handle);
            } catch (Exception absentOrHidden) {
                continue; // a public superclass may declare it
            }
        }
        return null;
    }

    Object signature() throws Exception {
        return invokeClass("MethodType").getMethod("methodType", Class.class, Class[].class).invoke(null, result, parameters);
    }

    /** Returns a lookup with the class's own access, or the public one if the class is the JDK's or is closed. */
    static Object lookupIn(Class<?> type) throws Exception {
        Class<?> handles = invokeClass("MethodHandles");
        Object open = handles.getMethod("publicLookup").invoke(null);
        if (type.getName().startsWith("java.")) {
            return open;
        }
        try {
            return handles.getMethod("privateLookupIn", Class.class, open.getClass()).invoke(null, type, handles.getMethod("lookup").invoke(null));
        } catch (InvocationTargetException closedByItsModule) {
            return open;
        } catch (NoSuchMethodException beforeJava9) {
            try {
                Constructor<?> constructor = open.getClass().getDeclaredConstructor(Class.class);
                constructor.setAccessible(true);
                return constructor.newInstance(type);
            } catch (Exception absentOrForbidden) {
                return open;
            }
        }
    }

    static Class<?> invokeClass(String simpleName) throws ClassNotFoundException {
        return Class.forName("java.lang.invoke." + simpleName);
    }
}
