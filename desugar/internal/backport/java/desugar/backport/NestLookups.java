package desugar.backport;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Member;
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

    static Lookup lookupForReceiver(Lookup lookup, Object receiver) {
        return lookupFor(lookup, receiver.getClass());
    }

    /** Before Java 11 only a special call can reach a private method of an interface. */
    static MethodHandle findVirtual(Lookup lookup, Class<?> owner, String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
        lookup = lookupFor(lookup, owner);
        if (owner == lookup.lookupClass() && owner.isInterface() && isPrivate(owner, name, type)) {
            return lookup.findSpecial(owner, name, type, owner);
        }
        return lookup.findVirtual(owner, name, type);
    }

    private static boolean isPrivate(Class<?> owner, String name, MethodType type) {
        try {
            return Modifier.isPrivate(owner.getDeclaredMethod(name, type.parameterArray()).getModifiers());
        } catch (NoSuchMethodException inheritedOrAbsent) {
            return false;
        }
    }
}
