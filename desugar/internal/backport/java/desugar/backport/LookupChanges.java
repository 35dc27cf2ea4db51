package desugar.backport;

import desugar.runtime.lang.invoke.Lookups;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

@Backports
@Changed(in = 9, of = Lookup.class, onAndroid = 8)
final class LookupChanges {
    public static int lookupModes(Lookup self) {
        return Lookups.lookupModes(self);
    }

    public static MethodHandle findSpecial(Lookup self, Class<?> owner, String name, MethodType type, Class<?> specialCaller)
            throws NoSuchMethodException, IllegalAccessException {
        return Lookups.forSpecialCall(self, owner, specialCaller).findSpecial(owner, name, type, specialCaller);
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
