package desugar.backport;

import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;

/** Reflection on records, sealed classes and nests. It answers for lowered classes, and on a newer JVM for all others too. */
@Backports(Class.class)
final class ClassStructure {
    private ClassStructure() {}

    /** The superclass is known by its name, since each class loader may have its own copy of the support class. */
    public static boolean isRecord(Class<?> self) {
        Class<?> superclass = self.getSuperclass();
        if (superclass == null || !Modifier.isFinal(self.getModifiers())) {
            return false;
        }
        String name = superclass.getName();
        return name.equals("desugar.runtime.records.Record") || name.equals("java.lang.Record");
    }

    public static RecordComponent[] getRecordComponents(Class<?> self) {
        return isRecord(self) ? (RecordComponent[]) (Object) desugar.runtime.lang.reflect.RecordComponent.of(self) : null;
    }

    public static boolean isSealed(Class<?> self) {
        return getPermittedSubclasses(self) != null;
    }

    public static Class<?>[] getPermittedSubclasses(Class<?> self) {
        if (Modifier.isFinal(self.getModifiers())) { // So are arrays and the primitive types.
            return null;
        }
        Class<?>[] real = (Class<?>[]) ClassAttributes.askJvm(ClassAttributes.GET_PERMITTED_SUBCLASSES, self);
        return real != null ? real : ClassAttributes.classes(self, "permits");
    }

    public static Class<?> getNestHost(Class<?> self) {
        return Nests.hostOf(self);
    }

    public static Class<?>[] getNestMembers(Class<?> self) {
        return Nests.membersOf(Nests.hostOf(self));
    }

    public static boolean isNestmateOf(Class<?> self, Class<?> other) {
        return self == other || Nests.hostOf(self) == Nests.hostOf(other);
    }
}
