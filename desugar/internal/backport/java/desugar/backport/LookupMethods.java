package desugar.backport;

import desugar.runtime.lang.invoke.ClassDefinitions;
import desugar.runtime.lang.invoke.Lookups;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.Objects;

@Backports({Lookup.class, MethodHandles.class, Class.class})
final class LookupMethods {
    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        return Lookups.privateLookupIn(target, caller);
    }

    public static boolean hasPrivateAccess(Lookup self) {
        return Lookups.hasFullPrivilegeAccess(self);
    }

    public static boolean hasFullPrivilegeAccess(Lookup self) {
        return Lookups.hasFullPrivilegeAccess(self);
    }

    public static Lookup dropLookupMode(Lookup self, int mode) {
        return Lookups.dropLookupMode(self, mode);
    }

    public static Class<?> previousLookupClass(Lookup self) {
        return Lookups.previousLookupClass(self);
    }

    public static Class<?> accessClass(Lookup self, Class<?> target) throws IllegalAccessException {
        Lookups.checkAccess(self, target);
        return target;
    }

    public static Class<?> findClass(Lookup self, String name) throws ClassNotFoundException, IllegalAccessException {
        return accessClass(self, Class.forName(name, false, self.lookupClass().getClassLoader()));
    }

    public static Class<?> ensureInitialized(Lookup self, Class<?> target) throws IllegalAccessException {
        Lookups.ensureInitialized(self, target);
        return target;
    }

    public static Class<?> defineClass(Lookup self, byte[] bytes) throws IllegalAccessException {
        return ClassDefinitions.defineClass(self, bytes);
    }

    public static Lookup defineHiddenClass(Lookup self, byte[] bytes, boolean initialize, Lookup.ClassOption[] options) throws IllegalAccessException {
        return ClassDefinitions.defineHiddenClass(self, bytes, null, initialize, options);
    }

    public static Lookup defineHiddenClassWithClassData(Lookup self, byte[] bytes, Object data, boolean initialize, Lookup.ClassOption[] options)
            throws IllegalAccessException {
        return ClassDefinitions.defineHiddenClass(self, bytes, Objects.requireNonNull(data), initialize, options);
    }

    public static Object classData(Lookup caller, String name, Class<?> type) throws IllegalAccessException {
        return ClassDefinitions.classData(caller, name, type);
    }

    public static Object classDataAt(Lookup caller, String name, Class<?> type, int index) throws IllegalAccessException {
        return ClassDefinitions.classDataAt(caller, name, type, index);
    }

    /** Only a hidden or anonymous class has a slash in its name. The class of a lambda was hidden before it was lowered. */
    public static boolean isHidden(Class<?> self) {
        return !self.isArray() && (self.getName().indexOf('/') >= 0 || self.isSynthetic() && self.getName().contains("$$Lambda$"));
    }
}
