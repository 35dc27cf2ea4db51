package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Method;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Defines classes through a lookup. Before Java 15, a hidden class is one of Unsafe's anonymous classes, from which hidden classes came:
 * no loader knows its name, it can be unloaded by itself, and it may use the private members of its host.
 */
public final class ClassDefinitions {
    private static final AtomicInteger HOST_COUNT = new AtomicInteger();

    /** Each class keeps its own value alive, and nothing else does. */
    private static final ClassValue<State> STATES = new ClassValue<State>() {
        @Override
        protected State computeValue(Class<?> type) {
            return new State();
        }
    };

    private static final class State {
        volatile Object data;
        /** It is an empty class beside this one, and hosts the hidden classes that are not to be this one's nestmates. */
        Class<?> emptyHost;
        /** These hidden classes must live as long as this class's loader. */
        final List<Class<?>> strong = new CopyOnWriteArrayList<>();
    }

    private ClassDefinitions() {}

    public static Class<?> defineClass(Lookup lookup, byte[] bytes) throws IllegalAccessException {
        if ((lookup.lookupModes() & Lookup.PACKAGE) == 0) {
            throw new IllegalAccessException("Lookup does not have PACKAGE access");
        }
        byte[] checked = ClassBytes.checkedFor(lookup, bytes);
        if (!Jdk.IS_8) {
            return (Class<?>) Jdk.call(Jdk.method(Lookup.class, "defineClass", byte[].class), lookup, (Object) checked);
        }
        Class<?> beside = lookup.lookupClass();
        Object unsafe = Jdk.unsafe();
        Method define = Jdk.method(unsafe.getClass(), "defineClass", String.class, byte[].class, int.class, int.class, ClassLoader.class, ProtectionDomain.class);
        return (Class<?>) Jdk.call(define, unsafe, null, checked, 0, checked.length, beside.getClassLoader(), beside.getProtectionDomain());
    }

    /** The data may be null. The options are given by their names. */
    public static Lookup defineHiddenClass(Lookup lookup, byte[] bytes, Object data, boolean initialize, Enum<?>[] options) throws IllegalAccessException {
        Objects.requireNonNull(bytes);
        List<String> names = new ArrayList<>();
        for (Enum<?> option : options) {
            names.add(option.name());
        }
        if (!Lookups.hasFullPrivilegeAccess(lookup)) {
            throw new IllegalAccessException(lookup + " does not have full privilege access");
        }
        byte[] checked = ClassBytes.checkedFor(lookup, bytes);
        Lookup real = Jdk.defineHiddenClass(lookup, checked, data, initialize, names.toArray(new String[0]));
        if (real != null) {
            return real;
        }
        Class<?> hidden = Jdk.defineAnonymousClass(names.contains("NESTMATE") ? lookup.lookupClass() : emptyHostFor(lookup), checked);
        if (hidden == null) {
            throw new UnsupportedOperationException("before Java 15, hidden classes need --add-modules jdk.unsupported");
        }
        STATES.get(hidden).data = data;
        if (names.contains("STRONG")) {
            STATES.get(emptyHostFor(lookup)).strong.add(hidden);
        }
        if (initialize) {
            Lookups.initialize(hidden);
        }
        return Lookups.privateLookupIn(hidden, lookup);
    }

    private static Class<?> emptyHostFor(Lookup lookup) throws IllegalAccessException {
        State state = STATES.get(lookup.lookupClass());
        synchronized (state) {
            if (state.emptyHost == null) {
                String name = Packages.prefixOf(lookup.lookupClass().getName()) + "$HiddenHost$" + System.identityHashCode(STATES) + "$" + HOST_COUNT.incrementAndGet();
                state.emptyHost = defineClass(lookup, new ClassWriter().toBytes(name.replace('.', '/'), "java/lang/Object"));
            }
            return state.emptyHost;
        }
    }

    public static Object classData(Lookup lookup, String name, Class<?> type) throws IllegalAccessException {
        Method real = Jdk.method(MethodHandles.class, "classData", Lookup.class, String.class, Class.class);
        if (real != null) {
            return Jdk.call(real, null, lookup, name, type);
        }
        Objects.requireNonNull(type);
        if (!"_".equals(Objects.requireNonNull(name))) {
            throw new IllegalArgumentException("name must be \"_\": " + name);
        } else if (!Lookups.hasFullPrivilegeAccess(lookup)) {
            throw new IllegalAccessException(lookup + " does not have ORIGINAL access");
        }
        Lookups.initialize(lookup.lookupClass());
        return convert(STATES.get(lookup.lookupClass()).data, type);
    }

    public static Object classDataAt(Lookup lookup, String name, Class<?> type, int index) throws IllegalAccessException {
        List<?> data = (List<?>) classData(lookup, name, List.class);
        return data == null ? null : convert(Objects.requireNonNull(type).isPrimitive() ? Objects.requireNonNull(data.get(index)) : data.get(index), type);
    }

    /** A primitive type takes any wrapper that widens to it. */
    private static Object convert(Object value, Class<?> type) {
        try {
            return value == null || !type.isPrimitive() ? type.cast(value) : MethodHandles.identity(type).invoke(value);
        } catch (Throwable e) {
            throw Jdk.rethrow(e);
        }
    }
}
