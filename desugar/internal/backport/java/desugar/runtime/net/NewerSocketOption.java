package desugar.runtime.net;

import desugar.backport.Jvm;
import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.SocketOption;
import java.util.HashMap;
import java.util.Map;

/**
 * A socket option that the running JVM does not know. On Java 8 it is set by its number, through the JVM's native methods.
 * Where the number is not known or those methods are closed, no socket supports it, as on a system that lacks the option.
 */
public final class NewerSocketOption<T> implements SocketOption<T> {
    private static final Map<String, SocketOption<?>> BY_NAME = new HashMap<>();
    private static final int IPPROTO_TCP = 6;

    private final String name;
    private final Class<T> type;

    /** These are the level and the number of setsockopt, or null. */
    private final int[] numbers;

    private NewerSocketOption(String name, Class<T> type) {
        this.name = name;
        this.type = type;
        numbers = Jvm.release() == 8 ? numbersOf(name) : null;
    }

    /** Returns the constant of a class of the JDK, or the one object that stands for it in the whole program. */
    @SuppressWarnings("unchecked")
    public static synchronized <T> SocketOption<T> of(String owner, String name, Class<T> type) {
        if (!BY_NAME.containsKey(name)) {
            try {
                BY_NAME.put(name, (SocketOption<?>) Class.forName(owner).getField(name).get(null));
            } catch (ReflectiveOperationException absent) {
                BY_NAME.put(name, new NewerSocketOption<>(name, type));
            }
        }
        return (SocketOption<T>) BY_NAME.get(name);
    }

    private static int[] numbersOf(String name) {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        // Linux has the numbers of other systems on these processors.
        boolean isLinux = system.equals("Linux") && !processor.startsWith("mips") && !processor.startsWith("sparc");
        boolean isMac = system.startsWith("Mac");
        if (!isLinux && !isMac) {
            return null;
        }
        switch (name) {
            case "SO_REUSEPORT":
                return isLinux ? new int[] {1, 15} : new int[] {0xffff, 0x200};
            case "TCP_KEEPIDLE":
                return new int[] {IPPROTO_TCP, isLinux ? 4 : 0x10};
            case "TCP_KEEPINTERVAL":
                return new int[] {IPPROTO_TCP, isLinux ? 5 : 0x101};
            case "TCP_KEEPCOUNT":
                return new int[] {IPPROTO_TCP, isLinux ? 6 : 0x102};
            case "TCP_QUICKACK":
                return isLinux ? new int[] {IPPROTO_TCP, 12} : null;
            default:
                return null;
        }
    }

    public boolean isSupported(boolean overTcp) {
        return numbers != null && (overTcp || numbers[0] != IPPROTO_TCP);
    }

    /** The holder is a channel, or the implementation of a socket. */
    public void set(Object holder, Object value) throws IOException {
        int number = type == Boolean.class ? (Boolean) value ? 1 : 0 : (Integer) value;
        Class<?>[] parameters = {FileDescriptor.class, boolean.class, int.class, int.class, int.class, boolean.class};
        call(netClass(), "setIntOption0", parameters, null, fieldOf(holder, "fd"), false, numbers[0], numbers[1], number, false);
    }

    public T get(Object holder) throws IOException {
        Class<?>[] parameters = {FileDescriptor.class, boolean.class, int.class, int.class};
        Object number = call(netClass(), "getIntOption0", parameters, null, fieldOf(holder, "fd"), false, numbers[0], numbers[1]);
        return type.cast(type == Boolean.class ? (Object) !number.equals(0) : number);
    }

    private static Class<?> netClass() {
        try {
            return Class.forName("sun.nio.ch.Net");
        } catch (ClassNotFoundException e) {
            throw new UnsupportedOperationException(e);
        }
    }

    /** Returns the value of a field of any access, or null if there is no such field. */
    public static Object fieldOf(Object holder, String name) {
        for (Class<?> type = holder.getClass(); type != null; type = type.getSuperclass()) {
            try {
                Field field = type.getDeclaredField(name);
                field.setAccessible(true);
                return field.get(holder);
            } catch (ReflectiveOperationException elsewhere) {
                continue;
            }
        }
        return null;
    }

    /** Calls a method of any access. */
    public static Object call(Class<?> owner, String name, Class<?>[] parameters, Object receiver, Object... arguments) throws IOException {
        try {
            Method method = owner.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException) {
                throw (RuntimeException) e.getCause();
            }
            throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new UnsupportedOperationException(e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Class<T> type() {
        return type;
    }

    @Override
    public String toString() {
        return name;
    }
}
