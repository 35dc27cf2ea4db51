package desugar.backport;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** The methods of Class, for code in which a literal such as SequencedSet.class gives a class that stands for the JDK's. */
final class WidenedClasses {
    /** It has no support class, since no user's class can extend it. */
    private interface Executable {}

    static Class<?> executable() {
        return Executable.class;
    }

    private static String nameOf(Class<?> type) {
        return type == Executable.class ? "java.lang.reflect.Executable" : WidenedTypes.nameInJdk(type);
    }

    private static Class<?> widened(Class<?> type) {
        switch (type == null ? "" : nameOf(type)) {
            case "java.util.SequencedCollection":
                return Collection.class;
            case "java.util.SequencedSet":
                return Set.class;
            case "java.util.SequencedMap":
                return Map.class;
            case "java.time.InstantSource":
            case "java.util.random.RandomGenerator":
            case "java.util.random.RandomGenerator$StreamableGenerator":
            case "java.util.random.RandomGenerator$SplittableGenerator":
                return Object.class;
            case "java.lang.reflect.Executable":
                return AccessibleObject.class;
            default:
                return type;
        }
    }

    private static boolean isStandIn(Class<?> type) {
        return widened(type) != type && !type.getName().startsWith("java.");
    }

    /** A class of the JDK beside a stand-in is one that the target has, as Java 17 has RandomGenerator, so it has not been widened. */
    private static Class<?>[] widened(Class<?>[] types) {
        Class<?>[] older = new Class<?>[types == null ? 0 : types.length];
        boolean hasStandIn = false;
        for (int i = 0; i < older.length; i++) {
            hasStandIn |= isStandIn(types[i]);
        }
        for (int i = 0; i < older.length; i++) {
            older[i] = hasStandIn && !isStandIn(types[i]) ? types[i] : widened(types[i]);
        }
        return older;
    }

    static boolean isInstance(Class<?> self, Object object) {
        return self.isInstance(object) || widened(self) != self && WidenedTypes.isInstance(object, nameOf(self));
    }

    static boolean isAssignableFrom(Class<?> self, Class<?> other) {
        return self.isAssignableFrom(other) || other == Executable.class && self.isAssignableFrom(Method.class) && self != Method.class
                || widened(self) != self && WidenedTypes.supertypesOf(other).contains(nameOf(self));
    }

    static Object cast(Class<?> self, Object object) {
        return isInstance(self, object) ? object : self.cast(object);
    }

    static Class<?> asSubclass(Class<?> self, Class<?> supertype) {
        return isAssignableFrom(supertype, self) ? self : self.asSubclass(supertype);
    }

    // An overload that had to be kept apart from another is the one member that has not been widened.

    static Method getMethod(Class<?> self, String name, Class<?>[] parameters) throws NoSuchMethodException {
        try {
            return self.getMethod(name, parameters);
        } catch (NoSuchMethodException mayBeWidened) {
            return self.getMethod(name, widened(parameters));
        }
    }

    static Method getDeclaredMethod(Class<?> self, String name, Class<?>[] parameters) throws NoSuchMethodException {
        try {
            return self.getDeclaredMethod(name, parameters);
        } catch (NoSuchMethodException mayBeWidened) {
            return self.getDeclaredMethod(name, widened(parameters));
        }
    }

    static Constructor<?> getConstructor(Class<?> self, Class<?>[] parameters) throws NoSuchMethodException {
        try {
            return self.getConstructor(parameters);
        } catch (NoSuchMethodException mayBeWidened) {
            return self.getConstructor(widened(parameters));
        }
    }

    static Constructor<?> getDeclaredConstructor(Class<?> self, Class<?>[] parameters) throws NoSuchMethodException {
        try {
            return self.getDeclaredConstructor(parameters);
        } catch (NoSuchMethodException mayBeWidened) {
            return self.getDeclaredConstructor(widened(parameters));
        }
    }
}
