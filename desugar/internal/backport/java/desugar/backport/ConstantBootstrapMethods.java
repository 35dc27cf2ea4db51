package desugar.backport;

import java.lang.invoke.ConstantBootstraps;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** These are no support class, since the pool of a lowered class still names the JDK's class when support classes are chosen. */
@Backports(ConstantBootstraps.class)
final class ConstantBootstrapMethods {
    public static Object nullConstant(Lookup lookup, String name, Class<?> type) {
        if (type.isPrimitive()) {
            throw new IllegalArgumentException("not reference: " + type);
        }
        return null;
    }

    public static Class<?> primitiveClass(Lookup lookup, String name, Class<?> type) {
        Objects.requireNonNull(name);
        if (Objects.requireNonNull(type) != Class.class || name.length() != 1 || !"ZBSCIJFDV".contains(name)) {
            throw new IllegalArgumentException("not primitive: " + name);
        }
        return MethodType.fromMethodDescriptorString("()" + name, null).returnType();
    }

    public static <E extends Enum<E>> E enumConstant(Lookup lookup, String name, Class<E> type) {
        Objects.requireNonNull(name);
        try {
            lookup.accessClass(type);
        } catch (IllegalAccessException e) {
            throw linkageError(e);
        }
        return Enum.valueOf(type, name);
    }

    public static Object getStaticFinal(Lookup lookup, String name, Class<?> type, Class<?> declaringClass) {
        MethodHandle getter;
        try {
            getter = lookup.findStaticGetter(declaringClass, name, type);
        } catch (ReflectiveOperationException e) {
            throw linkageError(e);
        }
        if (!isFinal(declaringClass, name)) {
            throw new IncompatibleClassChangeError("not a final field: " + name);
        }
        try {
            return getter.invoke();
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("Unexpected throwable", e);
        }
    }

    /** The field is known to exist. If no superclass has it, it is an interface's. */
    private static boolean isFinal(Class<?> owner, String name) {
        try {
            return owner == null || Modifier.isFinal(owner.getDeclaredField(name).getModifiers());
        } catch (NoSuchFieldException inherited) {
            return isFinal(owner.getSuperclass(), name);
        }
    }

    public static Object getStaticFinal(Lookup lookup, String name, Class<?> type) {
        return getStaticFinal(lookup, name, type, MethodType.methodType(type).wrap().returnType());
    }

    public static Object invoke(Lookup lookup, String name, Class<?> type, MethodHandle handle, Object... arguments) throws Throwable {
        return handle.asType(handle.type().changeReturnType(type)).withVarargs(handle.isVarargsCollector()).invokeWithArguments(Objects.requireNonNull(arguments));
    }

    public static VarHandle fieldVarHandle(Lookup lookup, String name, Class<VarHandle> type, Class<?> declaringClass, Class<?> fieldType) {
        checkIsVarHandle(type);
        try {
            return lookup.findVarHandle(declaringClass, name, fieldType);
        } catch (ReflectiveOperationException e) {
            throw linkageError(e);
        }
    }

    public static VarHandle staticFieldVarHandle(Lookup lookup, String name, Class<VarHandle> type, Class<?> declaringClass, Class<?> fieldType) {
        checkIsVarHandle(type);
        try {
            return lookup.findStaticVarHandle(declaringClass, name, fieldType);
        } catch (ReflectiveOperationException e) {
            throw linkageError(e);
        }
    }

    public static VarHandle arrayVarHandle(Lookup lookup, String name, Class<VarHandle> type, Class<?> arrayClass) {
        checkIsVarHandle(type);
        try {
            return MethodHandles.arrayElementVarHandle(lookup.accessClass(arrayClass));
        } catch (IllegalAccessException e) {
            throw linkageError(e);
        }
    }

    public static Object explicitCast(Lookup lookup, String name, Class<?> type, Object value) throws Throwable {
        if (type == void.class) {
            throw new ClassCastException("Can not convert to void");
        }
        return MethodHandles.explicitCastArguments(MethodHandles.identity(Object.class), MethodType.methodType(type, Object.class)).invoke(value);
    }

    private static void checkIsVarHandle(Class<?> type) {
        if (Objects.requireNonNull(type) != VarHandle.class) {
            throw new IllegalArgumentException();
        }
    }

    private static Error linkageError(ReflectiveOperationException e) {
        Error error = e instanceof NoSuchFieldException ? new NoSuchFieldError(e.getMessage()) : new IllegalAccessError(e.getMessage());
        error.initCause(e);
        return error;
    }
}
