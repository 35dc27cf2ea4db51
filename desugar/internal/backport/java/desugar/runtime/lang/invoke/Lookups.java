package desugar.runtime.lang.invoke;

import desugar.backport.LookupModes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** The newer operations of a lookup. From Java 9 on they go to the JDK's own where it has them, since only those know about modules. */
public final class Lookups {
    private Lookups() {}

    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        if (!Jdk.IS_8) {
            return (Lookup) Jdk.call(Jdk.method(MethodHandles.class, "privateLookupIn", Class.class, Lookup.class), null, target, caller);
        }
        Objects.requireNonNull(caller);
        if (target.isPrimitive() || target.isArray()) {
            throw new IllegalArgumentException(target + (target.isArray() ? " is an array class" : " is a primitive class"));
        } else if (!hasFullPrivilegeAccess(caller)) {
            throw new IllegalAccessException("caller does not have PRIVATE and MODULE lookup mode");
        }
        return LookupModes.lookupWith(target, LookupModes.ALL_OF_JAVA_8);
    }

    public static boolean hasFullPrivilegeAccess(Lookup lookup) {
        int needed = Jdk.IS_8 ? Lookup.PRIVATE : Lookup.PRIVATE | Lookup.MODULE;
        return (lookup.lookupModes() & needed) == needed;
    }

    public static Lookup dropLookupMode(Lookup lookup, int mode) {
        if (!Jdk.IS_8) {
            return (Lookup) Jdk.call(Jdk.method(Lookup.class, "dropLookupMode", int.class), lookup, mode);
        }
        int modes = lookup.lookupModes();
        // Java 8 has the public mode in place of the unconditional one, in the lookup that publicLookup gives.
        if (lookup == MethodHandles.publicLookup() && (mode == Lookup.PUBLIC || mode == Lookup.UNCONDITIONAL)) {
            return mode == Lookup.PUBLIC ? lookup : LookupModes.lookupWith(Object.class, 0);
        }
        int kept = modes & ~Lookup.PROTECTED & ~droppedWith(mode);
        return kept == modes ? lookup : LookupModes.lookupWith(lookup.lookupClass(), kept);
    }

    private static int droppedWith(int mode) {
        switch (mode) {
            case Lookup.PUBLIC:
                return LookupModes.ALL_OF_JAVA_8;
            case Lookup.MODULE: case Lookup.PACKAGE:
                return Lookup.PACKAGE | Lookup.PRIVATE;
            case Lookup.PRIVATE: case Lookup.PROTECTED: case Lookup.UNCONDITIONAL: case Lookup.ORIGINAL:
                return mode;
            default:
                throw new IllegalArgumentException(mode + " is not a valid mode to drop");
        }
    }

    /** Before Java 14 a lookup does not keep the class that it came from. Without modules there is none. */
    public static Class<?> previousLookupClass(Lookup lookup) {
        Method real = Jdk.method(Lookup.class, "previousLookupClass");
        return real == null ? null : (Class<?>) Jdk.call(real, lookup);
    }

    public static void checkAccess(Lookup lookup, Class<?> target) throws IllegalAccessException {
        if (!Jdk.IS_8) {
            Jdk.call(Jdk.method(Lookup.class, "accessClass", Class.class), lookup, target);
            return;
        }
        Class<?> element = target;
        while (element.isArray()) {
            element = element.getComponentType();
        }
        // The JVM takes a protected nested class for a public one.
        boolean isPublic = (element.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
        int modes = lookup.lookupModes();
        if (modes == 0 || !isPublic && ((modes & Lookup.PACKAGE) == 0 || !Packages.areSame(element, lookup.lookupClass()))) {
            throw new IllegalAccessException("access violation: " + element.getName() + ", from " + lookup);
        }
    }

    public static void ensureInitialized(Lookup lookup, Class<?> target) throws IllegalAccessException {
        Method real = Jdk.method(Lookup.class, "ensureInitialized", Class.class);
        if (real != null) {
            Jdk.call(real, lookup, target);
            return;
        } else if (target.isPrimitive() || target.isArray()) {
            throw new IllegalArgumentException(target + (target.isArray() ? " is an array class" : " is a primitive class"));
        }
        checkAccess(lookup, target);
        initialize(target);
    }

    static void initialize(Class<?> type) {
        try {
            Class.forName(type.getName(), true, type.getClassLoader());
        } catch (ClassNotFoundException isAnonymous) {
            Object unsafe = Jdk.unsafe();
            Jdk.call(Jdk.method(unsafe.getClass(), "ensureClassInitialized", Class.class), unsafe, type);
        }
    }
}
