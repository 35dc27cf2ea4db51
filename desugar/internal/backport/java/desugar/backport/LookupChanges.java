package desugar.backport;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

@Backports
@Changed(in = 9, of = Lookup.class, onAndroid = 8)
final class LookupChanges {
    /** Java 8 has no mode for a module. A lookup with access to its package would have it. */
    public static int lookupModes(Lookup self) {
        int modes = self.lookupModes();
        if (self == MethodHandles.publicLookup()) {
            return Lookup.UNCONDITIONAL;
        }
        return (modes & Lookup.PACKAGE) != 0 ? modes | Lookup.MODULE : modes;
    }

    /** A lookup with private access may make the special calls of an interface's methods for any class that has that interface. */
    public static MethodHandle findSpecial(Lookup self, Class<?> owner, String name, MethodType type, Class<?> specialCaller)
            throws NoSuchMethodException, IllegalAccessException {
        if (specialCaller != self.lookupClass() && (self.lookupModes() & Lookup.PRIVATE) != 0 && owner.isInterface() && owner.isAssignableFrom(specialCaller) && Jvm.release() < 9) {
            self.findVirtual(owner, name, type); // It throws unless the lookup itself has access to the method.
            self = LookupModes.lookupWith(specialCaller, LookupModes.ALL_OF_JAVA_8);
        }
        return self.findSpecial(owner, name, type, specialCaller);
    }

    /** This one took longer to allow what findSpecial does. */
    @Changed(in = 14)
    public static MethodHandle unreflectSpecial(Lookup self, Method method, Class<?> specialCaller) throws NoSuchMethodException, IllegalAccessException {
        if (specialCaller == self.lookupClass() || !method.getDeclaringClass().isInterface() || Modifier.isStatic(method.getModifiers())) {
            return self.unreflectSpecial(method, specialCaller);
        }
        return findSpecial(self, method.getDeclaringClass(), method.getName(), MethodType.methodType(method.getReturnType(), method.getParameterTypes()), specialCaller);
    }
}
