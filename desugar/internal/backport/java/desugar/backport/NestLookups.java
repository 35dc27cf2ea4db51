package desugar.backport;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Gives a lookup the access to its nestmates' private members that it has from Java 11 on. On every
 * Java, a lookup that has private access keeps it when it moves to another class in the same top-level class.
 */
final class NestLookups {
    private NestLookups() {}

    static Lookup lookupFor(Lookup lookup, Class<?> owner) {
        boolean moves = owner != null && (lookup.lookupModes() & Lookup.PRIVATE) != 0 && NestReflection.areNestmates(owner, lookup.lookupClass());
        return moves ? lookup.in(owner) : lookup;
    }

    static Lookup lookupFor(Lookup lookup, Member member) {
        return Modifier.isPrivate(member.getModifiers()) ? lookupFor(lookup, member.getDeclaringClass()) : lookup;
    }

    static Lookup lookupFor(Lookup lookup, Class<?> owner, String name, Class<?> type) {
        return lookupForMember(lookup, owner, name, type);
    }

    static Lookup lookupFor(Lookup lookup, Class<?> owner, String name, MethodType type) {
        return lookupForMember(lookup, owner, name, type);
    }

    static Lookup lookupForReceiver(Lookup lookup, Object receiver, String name, MethodType type) {
        return lookupForMember(lookup, receiver.getClass(), name, type);
    }

    /** A private member may be named through a subclass, and then only a lookup in the class that declares it has access. */
    private static Lookup lookupForMember(Lookup lookup, Class<?> owner, String name, Object type) {
        for (Class<?> holder = owner; extendsNestmate(owner, lookup.lookupClass()) && holder != null; holder = holder.getSuperclass()) {
            Member member = declared(holder, name, type);
            if (member != null) {
                return lookupFor(lookup, Modifier.isPrivate(member.getModifiers()) ? holder : owner);
            }
        }
        return lookupFor(lookup, owner);
    }

    private static boolean extendsNestmate(Class<?> type, Class<?> caller) {
        Class<?> parent = type == null ? null : type.getSuperclass();
        return parent != null && (parent == caller || NestReflection.areNestmates(parent, caller) || extendsNestmate(parent, caller));
    }

    /** The type is a field's class or a method's MethodType. A class whose members name a missing type cannot be searched. */
    private static Member declared(Class<?> holder, String name, Object type) {
        try {
            if (type instanceof MethodType) {
                Method method = holder.getDeclaredMethod(name, ((MethodType) type).parameterArray());
                return method.getReturnType() == ((MethodType) type).returnType() ? method : null;
            }
            Field field = holder.getDeclaredField(name);
            return field.getType() == type ? field : null;
        } catch (ReflectiveOperationException | NoClassDefFoundError notFound) {
            return null;
        }
    }

    /** Before Java 11 only a special call can reach a private method of an interface. */
    static MethodHandle findVirtual(Lookup lookup, Class<?> owner, String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
        MethodHandle invoker = owner == null || !owner.getName().equals("desugar.runtime.lang.invoke.VarHandle") ? null : accessModeInvoker(owner, name, type);
        if (invoker != null) {
            return invoker;
        }
        lookup = lookupFor(lookup, owner, name, type);
        if (owner == lookup.lookupClass() && owner.isInterface() && isPrivate(owner, name, type)) {
            return lookup.findSpecial(owner, name, type, owner);
        }
        return lookup.findVirtual(owner, name, type);
    }

    /** The methods of the support class for VarHandle are not signature polymorphic. Reflection keeps it out of the programs that do not use it. */
    private static MethodHandle accessModeInvoker(Class<?> varHandle, String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
        try {
            return (MethodHandle) varHandle.getMethod("findInvoker", String.class, MethodType.class).invoke(null, name, type);
        } catch (java.lang.reflect.InvocationTargetException isNoAccessMode) {
            return null;
        }
    }

    private static boolean isPrivate(Class<?> owner, String name, MethodType type) {
        try {
            return Modifier.isPrivate(owner.getDeclaredMethod(name, type.parameterArray()).getModifiers());
        } catch (NoSuchMethodException inheritedOrAbsent) {
            return false;
        }
    }
}
