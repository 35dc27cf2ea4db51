package desugar.backport;

import desugar.backport.Backports.Caller;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.AccessFlag.Location;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.ClassFileFormatVersion;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

@Backports(AccessibleObject.class)
final class AccessMethods {
    /** This follows section 5.4.4 of the JVM specification. */
    @SuppressWarnings("deprecation") // isAccessible tells whether the checks are suppressed.
    public static boolean canAccess(AccessibleObject self, Object receiver, @Caller Lookup lookup) throws ReflectiveOperationException {
        if (!(self instanceof Member)) {
            return self.isAccessible();
        }
        Class<?> owner = ((Member) self).getDeclaringClass(), caller = lookup.lookupClass();
        int modifiers = ((Member) self).getModifiers();
        boolean needsReceiver = !Modifier.isStatic(modifiers) && !(self instanceof Constructor);
        if (needsReceiver != (receiver != null)) {
            throw new IllegalArgumentException((needsReceiver ? "null" : "non-null") + " object for " + self);
        } else if (needsReceiver && !owner.isInstance(receiver)) {
            throw new IllegalArgumentException("object is not an instance of " + owner.getName());
        } else if (self.isAccessible() || owner == caller) {
            return true;
        } else if (Modifier.isPrivate(modifiers)) {
            return NestReflection.areNestmates(owner, caller);
        } else if (owner.getClassLoader() == caller.getClassLoader() && owner.getPackageName().equals(caller.getPackageName())) {
            return true;
        }
        // To the JVM, a protected nested class is public.
        if ((owner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0 || !isExported(owner, caller)) {
            return false;
        }
        return Modifier.isPublic(modifiers)
                || Modifier.isProtected(modifiers) && owner.isAssignableFrom(caller) && (Modifier.isStatic(modifiers) || caller.isInstance(receiver));
    }

    private static boolean isExported(Class<?> type, Class<?> caller) throws ReflectiveOperationException {
        if (Jvm.release() < 9) {
            return true;
        }
        Method getModule = Class.class.getMethod("getModule");
        Method isExported = getModule.getReturnType().getMethod("isExported", String.class, getModule.getReturnType());
        return (Boolean) isExported.invoke(getModule.invoke(type), type.getPackageName(), getModule.invoke(caller));
    }
}

@Backports({Class.class, Member.class, Parameter.class})
final class AccessFlagMethods {
    /** Reflection does not show ACC_SUPER, which compilers set in every class that is no interface. */
    public static Set<AccessFlag> accessFlags(Class<?> self) {
        if (self.isArray() || self.getEnclosingClass() != null) {
            return AccessFlag.maskToAccessFlags(self.getModifiers(), Location.INNER_CLASS);
        }
        return AccessFlag.maskToAccessFlags(self.getModifiers() | (self.isInterface() || self.isPrimitive() ? 0 : AccessFlag.SUPER.mask()), Location.CLASS);
    }

    /** A method can be strict only in a class file for Java 16 or older. */
    public static Set<AccessFlag> accessFlags(Member self) {
        if (!(self instanceof Field || self instanceof Executable)) {
            throw new UnsupportedOperationException();
        }
        return AccessFlag.maskToAccessFlags(self.getModifiers(), self instanceof Field ? Location.FIELD : Location.METHOD, ClassFileFormatVersion.RELEASE_16);
    }

    public static Set<AccessFlag> accessFlags(Parameter self) {
        return AccessFlag.maskToAccessFlags(self.getModifiers(), Location.METHOD_PARAMETER);
    }
}

@Backports({ModuleDescriptor.class, ModuleDescriptor.Requires.class, ModuleDescriptor.Exports.class, ModuleDescriptor.Opens.class})
final class ModuleAccessFlagMethods {
    public static Set<AccessFlag> accessFlags(ModuleDescriptor self) {
        return flagsOf(self.modifiers());
    }

    public static Set<AccessFlag> accessFlags(ModuleDescriptor.Requires self) {
        return flagsOf(self.modifiers());
    }

    public static Set<AccessFlag> accessFlags(ModuleDescriptor.Exports self) {
        return flagsOf(self.modifiers());
    }

    public static Set<AccessFlag> accessFlags(ModuleDescriptor.Opens self) {
        return flagsOf(self.modifiers());
    }

    private static Set<AccessFlag> flagsOf(Set<? extends Enum<?>> modifiers) {
        Set<AccessFlag> flags = EnumSet.noneOf(AccessFlag.class);
        for (Enum<?> modifier : modifiers) {
            if (!modifier.name().equals("AUTOMATIC")) {
                flags.add(modifier.name().equals("STATIC") ? AccessFlag.STATIC_PHASE : AccessFlag.valueOf(modifier.name()));
            }
        }
        return Collections.unmodifiableSet(flags);
    }
}
