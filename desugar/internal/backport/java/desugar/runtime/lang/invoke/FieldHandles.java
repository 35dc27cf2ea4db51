package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** Finds the handles of fields on Java 8. A lookup has the same right to such a handle as to the field's getter. */
@SuppressWarnings("removal")
final class FieldHandles {
    private FieldHandles() {}

    static VarHandle find(Lookup lookup, Class<?> owner, String name, Class<?> type, boolean isStatic) throws NoSuchFieldException, IllegalAccessException {
        Field field;
        try {
            field = resolve(owner, Objects.requireNonNull(name), Objects.requireNonNull(type));
        } catch (NoClassDefFoundError ofAnotherField) {
            field = null;
        }
        if (field != null && Modifier.isStatic(field.getModifiers()) == isStatic && isPlainlyAccessible(lookup, owner, field)) {
            return of(field, owner);
        }
        MethodHandle getter = isStatic ? lookup.findStaticGetter(owner, name, type) : lookup.findGetter(owner, name, type);
        Class<?> receiver = isStatic ? null : getter.type().parameterType(0);
        return field != null ? of(field, receiver) : ofGetter(getter, receiver);
    }

    static VarHandle unreflect(Lookup lookup, Field field) throws IllegalAccessException {
        try {
            // Unlike unreflectGetter, this must not heed setAccessible.
            return find(lookup, field.getDeclaringClass(), field.getName(), field.getType(), Modifier.isStatic(field.getModifiers()));
        } catch (NoSuchFieldException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    /** It searches as the JVM does (JVMS 5.4.3.2), and returns null if there is no such field. */
    private static Field resolve(Class<?> owner, String name, Class<?> type) {
        for (Field field : owner.getDeclaredFields()) {
            if (field.getName().equals(name) && field.getType() == type) {
                return field;
            }
        }
        for (Class<?> superinterface : owner.getInterfaces()) {
            Field field = resolve(superinterface, name, type);
            if (field != null) {
                return field;
            }
        }
        return owner.getSuperclass() == null ? null : resolve(owner.getSuperclass(), name, type);
    }

    /** The first method handle of a program takes Java 8 some tens of milliseconds, so the usual cases are decided without a getter. */
    private static boolean isPlainlyAccessible(Lookup lookup, Class<?> owner, Field field) {
        Class<?> caller = lookup.lookupClass();
        if ((lookup.lookupModes() & Lookup.PRIVATE) == 0 || owner != field.getDeclaringClass()) {
            return false;
        }
        return owner == caller || !Modifier.isPrivate(field.getModifiers()) && Packages.areSame(owner, caller);
    }

    private static VarHandle of(Field field, Class<?> receiver) {
        sun.misc.Unsafe unsafe = UnsafeHandle.UNSAFE;
        Location location = Modifier.isStatic(field.getModifiers())
                ? new Location.OfStaticField(field.getDeclaringClass(), unsafe.staticFieldBase(field), unsafe.staticFieldOffset(field))
                : new Location.OfField(receiver, unsafe.objectFieldOffset(field));
        return of(field.getType(), field.getModifiers(), location);
    }

    private static VarHandle of(Class<?> type, int modifiers, Location location) {
        return UnsafeHandle.of(type, location, Modifier.isFinal(modifiers) ? Sites.READS : Sites.modesOf(type));
    }

    /** Reflection shows no field of a class if the type of any is missing. The getter then knows where the field is. */
    private static VarHandle ofGetter(MethodHandle getter, Class<?> receiver) {
        MethodHandleInfo info = ((Lookup) privateField(Lookup.class, null, "IMPL_LOOKUP")).revealDirect(getter);
        Class<?> getterClass = getter.getClass();
        long offset = ((Number) privateField(getterClass, getter, receiver == null ? "staticOffset" : "fieldOffset")).longValue();
        Location location = receiver == null
                ? new Location.OfStaticField(info.getDeclaringClass(), privateField(getterClass, getter, "staticBase"), offset)
                : new Location.OfField(receiver, offset);
        return of(getter.type().returnType(), info.getModifiers(), location);
    }

    private static Object privateField(Class<?> owner, Object holder, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(holder);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}
