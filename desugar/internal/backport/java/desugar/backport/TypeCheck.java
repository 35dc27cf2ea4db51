package desugar.backport;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What a checked wrapper tests before an update reaches the collection that it wraps. As a handler, it tests a function's results. */
final class TypeCheck implements InvocationHandler {
    /** A wrapper with the same types, around a scratch collection. It throws what the real one would. */
    private final Object standIn;

    private Object function;
    private boolean takesKey;

    @SuppressWarnings("unchecked")
    private TypeCheck(Object keyType, Object valueType) {
        standIn = keyType == null ? Collections.checkedList(Arrays.asList(new Object[1]), (Class<Object>) valueType)
                : Collections.checkedMap(new IdentityHashMap<Object, Object>(1), (Class<Object>) keyType, (Class<Object>) valueType);
    }

    /** Tests the arguments of a call, or replaces its function by one that tests. Returns false if the wrapper's types are closed. */
    static boolean prepare(Object wrapper, String method, Class<?>[] parameters, Object[] arguments) {
        boolean takesValue = method.equals("putIfAbsent") || method.equals("replace");
        if (!takesValue && !method.startsWith("compute") && !method.equals("merge") && !method.equals("replaceAll")) {
            return true;
        }
        Object valueType = Hidden.named("valueType type").get(wrapper);
        if (valueType == null) {
            return false;
        }
        TypeCheck check = new TypeCheck(Hidden.named("keyType").get(wrapper), valueType);
        int last = arguments.length - 1;
        if (takesValue) {
            check.test(arguments[0], arguments[last]);
        } else if (arguments[last] != null) {
            check.function = arguments[last];
            check.takesKey = !method.equals("merge");
            arguments[last] = Proxy.newProxyInstance(parameters[last].getClassLoader(), new Class<?>[] {parameters[last]}, check);
        }
        return true;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        Object result;
        try {
            result = method.invoke(function, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        if (method.getName().equals("apply")) {
            test(takesKey ? arguments[0] : null, result);
        }
        return result;
    }

    @SuppressWarnings("unchecked")
    private void test(Object key, Object value) {
        if (standIn instanceof List) {
            ((List<Object>) standIn).set(0, value);
        } else {
            ((Map<Object, Object>) standIn).put(key, value);
            ((Map<Object, Object>) standIn).clear();
        }
    }
}
