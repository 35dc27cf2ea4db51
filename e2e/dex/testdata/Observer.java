import java.lang.reflect.*;
import java.util.*;

/** Calls the test methods of the named classes, and prints a hash of all that each shows, returns and throws. */
public class Observer {
    static long hash;

    public static void see(long value) { hash = (hash ^ value) * 0x100000001B3L + (hash >>> 29) + 1; }
    public static void see(boolean value) { see(value ? 1 : 0); }
    public static void see(int value) { see((long) value); }
    public static void see(float value) { see(Float.floatToIntBits(value)); }
    public static void see(double value) { see(Double.doubleToLongBits(value)); }

    public static void see(Object value) {
        see(value == null ? 0 : value.getClass().getName().hashCode());
        if (value instanceof String || value instanceof Number || value instanceof Boolean || value instanceof Character) {
            see(value.hashCode());
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) see(Array.get(value, i));
        }
    }

    static Object argument(Class<?> type, int n) {
        if (type == int.class) return n - 1;
        if (type == long.class) return n * 0x123456789L;
        if (type == float.class) return n == 2 ? Float.NaN : n * 1.5f;
        if (type == double.class) return n == 3 ? Double.NaN : n * -2.25;
        return "text" + n;
    }

    public static void main(String[] classes) throws Exception {
        for (String name : classes) {
            Class<?> c = Class.forName(name);
            Map<String, Method> tests = new TreeMap<>();
            for (Method m : c.getMethods()) {
                if (m.getName().startsWith("test")) tests.put(m.getName(), m);
            }
            for (Method m : tests.values()) {
                hash = 0;
                for (int round = 0; round < 3; round++) {
                    Object[] arguments = new Object[m.getParameterTypes().length];
                    for (int i = 0; i < arguments.length; i++) arguments[i] = argument(m.getParameterTypes()[i], round + i);
                    Object receiver = c.newInstance();
                    try {
                        see(m.invoke(receiver, arguments));
                    } catch (InvocationTargetException e) {
                        if (e.getCause() instanceof Error) throw e;
                        see(e.getCause());
                    }
                }
                System.out.println(name + "." + m.getName() + " " + hash);
            }
        }
    }
}
