package desugar.backport;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.locks.Lock;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The atomic update of one key by a function. As a handler, it presents streamsupport's function as one of the JDK's. */
final class ConcurrentUpdate implements InvocationHandler {
    /** A function that changes its own key would fail for ever, so after this many attempts it runs alone. */
    private static final int ATTEMPTS = 4;

    /** ConcurrentHashMap's own methods in the order of the kinds, or null before Java 8. */
    private static final Method[] REAL = realMethods();

    private final int kind;
    private final Object function;

    /** What the function threw. A proxy wraps a checked exception, which Kotlin's functions may throw. */
    private Throwable failure;

    private ConcurrentUpdate(int kind, Object function) {
        this.kind = kind;
        this.function = function;
    }

    /**
     * A ConcurrentHashMap runs one function at a time for a key, while those for other keys go on. Each package has
     * its own copy of this code, so the lock is an interned string: that is one object in the whole JVM, and is collected.
     */
    static <K, V> V run(ConcurrentMap<K, V> map, int kind, K key, V old, V given, Object function) {
        if (!(map instanceof ConcurrentHashMap)) {
            return retry(map, kind, key, old, given, function);
        }
        if (REAL != null) {
            return new ConcurrentUpdate(kind, function).<V, RuntimeException>callReal(map, key, given);
        }
        int mapHash = System.identityHashCode(map);
        int keyHash = key.hashCode();
        String lock = new String(new char[] {'\uffff', (char) mapHash, (char) (mapHash >> 16), (char) keyHash, (char) (keyHash >> 16)}).intern();
        if (old == null && Thread.holdsLock(lock)) {
            throw new IllegalStateException("Recursive update");
        }
        synchronized (lock) {
            return retry(map, kind, key, Originals.get(map, key, true), given, function);
        }
    }

    private static <K, V> V retry(ConcurrentMap<K, V> map, int kind, K key, V old, V given, Object function) {
        for (int attempt = 0; !MapComputations.isSettled(kind, old); attempt++) {
            Object segments = attempt == ATTEMPTS && map instanceof ConcurrentHashMap ? Hidden.named("segments").get(map) : null;
            if (segments != null) {
                return alone((Object[]) segments, map, kind, key, given, function);
            }
            V value = MapComputations.newValue(kind, key, old, given, function);
            if (old == null) {
                old = value == null ? null : Originals.putIfAbsent(map, key, value);
                if (old == null) {
                    return value;
                }
            } else if (value == null ? Originals.removeEntry(map, key, old) : Originals.replace(map, key, old, value)) {
                return value;
            } else {
                old = Originals.get(map, key, true);
            }
        }
        return old;
    }

    /** Shuts out all other writers. A segment that does not exist yet cannot be the key's, which has had a value. */
    private static <K, V> V alone(Object[] segments, ConcurrentMap<K, V> map, int kind, K key, V given, Object function) {
        List<Lock> held = new ArrayList<Lock>();
        try {
            for (Object segment : segments) {
                if (segment != null) {
                    ((Lock) segment).lock();
                    held.add((Lock) segment);
                }
            }
            V old = Originals.get(map, key, true);
            if (MapComputations.isSettled(kind, old)) {
                return old;
            }
            V value = MapComputations.newValue(kind, key, old, given, function);
            if (value == null) {
                Originals.remove(map, key, true);
            } else {
                Originals.put(map, key, value, true);
            }
            return value;
        } finally {
            for (Lock lock : held) {
                lock.unlock();
            }
        }
    }

    /** Throws whatever the function throws. */
    @SuppressWarnings("unchecked")
    private <V, T extends Throwable> V callReal(Object map, Object key, V given) throws T {
        Class<?>[] parameters = REAL[kind].getParameterTypes();
        Object real = Proxy.newProxyInstance(null, new Class<?>[] {parameters[parameters.length - 1]}, this);
        try {
            return (V) REAL[kind].invoke(map, kind == MapComputations.MERGE ? new Object[] {key, given, real} : new Object[] {key, real});
        } catch (InvocationTargetException e) {
            Throwable thrown = e.getCause();
            throw (T) (thrown instanceof UndeclaredThrowableException && failure != null && thrown.getCause() == failure ? failure : thrown);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        try {
            if (kind == MapComputations.IF_ABSENT) {
                return ((Function<Object, ?>) function).apply(arguments[0]);
            }
            return ((BiFunction<Object, Object, ?>) function).apply(arguments[0], arguments[1]);
        } catch (Throwable thrown) {
            throw failure = thrown;
        }
    }

    private static Method[] realMethods() {
        try {
            Class<?> ofOne = Class.forName("java.util.function.Function");
            Class<?> ofTwo = Class.forName("java.util.function.BiFunction");
            Class<?> map = ConcurrentHashMap.class;
            return new Method[] {
                map.getMethod("computeIfAbsent", Object.class, ofOne), map.getMethod("computeIfPresent", Object.class, ofTwo),
                map.getMethod("compute", Object.class, ofTwo), map.getMethod("merge", Object.class, Object.class, ofTwo),
            };
        } catch (Exception beforeJava8) {
            return null;
        }
    }
}
