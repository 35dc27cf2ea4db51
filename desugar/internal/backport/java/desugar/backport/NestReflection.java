package desugar.backport;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Gives a class the reflective access to its nestmates' private members that it has from Java 11 on.
 * It opens a copy of the member, since the caller's own object may be passed on to classes outside the nest.
 */
final class NestReflection {
    private NestReflection() {}

    static Field open(Field field, Class<?> caller) throws NoSuchFieldException {
        return needsOpening(field, caller) ? opened(field.getDeclaringClass().getDeclaredField(field.getName())) : field;
    }

    /** An opened field could be written even if it is final, which no nestmate may do. */
    static Field openToWrite(Field field, Class<?> caller) throws NoSuchFieldException {
        return Modifier.isFinal(field.getModifiers()) ? field : open(field, caller);
    }

    static Method open(Method method, Class<?> caller) throws NoSuchMethodException {
        return needsOpening(method, caller) ? opened(method.getDeclaringClass().getDeclaredMethod(method.getName(), method.getParameterTypes())) : method;
    }

    static Constructor<?> open(Constructor<?> constructor, Class<?> caller) throws NoSuchMethodException {
        return needsOpening(constructor, caller) ? opened(constructor.getDeclaringClass().getDeclaredConstructor(constructor.getParameterTypes())) : constructor;
    }

    /** Does what Class.newInstance does for a nestmate's private constructor. It returns null for any other class. */
    static Object newInstance(Class<?> type, Class<?> caller) throws Throwable {
        try {
            if (!areNestmates(type, caller) || !Modifier.isPrivate(type.getDeclaredConstructor().getModifiers())) {
                return null;
            }
            return opened(type.getDeclaredConstructor()).newInstance();
        } catch (NoSuchMethodException hasNoSuchConstructor) {
            return null;
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @SuppressWarnings("deprecation") // Its successor came with Java 9.
    private static <T extends AccessibleObject & Member> boolean needsOpening(T member, Class<?> caller) {
        return Modifier.isPrivate(member.getModifiers()) && !member.isAccessible() && areNestmates(member.getDeclaringClass(), caller);
    }

    private static <T extends AccessibleObject> T opened(T member) {
        member.setAccessible(true);
        return member;
    }

    /** Says whether two different classes lie in the same top-level class, which is how javac forms a nest. */
    static boolean areNestmates(Class<?> one, Class<?> other) {
        if (one == other || one.getClassLoader() != other.getClassLoader()) {
            return false;
        }
        // Comparing the names first spares most classes the loading of those around them.
        return outerName(one).equals(outerName(other)) && topLevel(one) == topLevel(other);
    }

    private static String outerName(Class<?> type) {
        String name = type.getName();
        int dollar = name.indexOf('$');
        return dollar < 0 ? name : name.substring(0, dollar);
    }

    static Class<?> topLevel(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? type : topLevel(outer);
    }
}
