package desugar.runtime.records;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;

/**
 * Serves a library that was built for a Java without records, and looks for them by name. Where it asks Class for one of the
 * newer methods, it gets that of a {@link StandIn}. Where it tests for the superclass of records, the support class means both kinds.
 */
public final class Probes {
    private static final String RECORD = "java.lang.Record";
    private static final List<String> METHODS =
        Arrays.asList("isRecord", "getRecordComponents", "isSealed", "getPermittedSubclasses", "getNestHost", "getNestMembers", "isNestmateOf");

    private Probes() {}

    /** Returns the class in which a method is to be looked up. */
    public static Class<?> ownerOf(Class<?> owner, String method) {
        return owner == Class.class && METHODS.contains(method) ? StandIn.class : owner;
    }

    /** Returns the object on which a method is to be invoked. */
    public static Object receiverOf(Method method, Object receiver) {
        return receiver instanceof Class && method != null && method.getDeclaringClass() == StandIn.class ? new StandIn((Class<?>) receiver) : receiver;
    }

    // The other methods take the place of those of Class that have their names.

    public static String getName(Class<?> self) {
        return self == Record.class ? RECORD : self.getName();
    }

    public static String getCanonicalName(Class<?> self) {
        return self == Record.class ? RECORD : self.getCanonicalName();
    }

    public static String getTypeName(Class<?> self) {
        return self == Record.class ? RECORD : self.getTypeName();
    }

    public static Class<?> getSuperclass(Class<?> self) {
        Class<?> superclass = self.getSuperclass();
        return superclass != null && superclass.getName().equals(RECORD) ? Record.class : superclass;
    }

    public static boolean isAssignableFrom(Class<?> self, Class<?> other) {
        return self.isAssignableFrom(other) || self == Record.class && other.isRecord();
    }

    public static boolean isInstance(Class<?> self, Object object) {
        return self.isInstance(object) || self == Record.class && object != null && object.getClass().isRecord();
    }

    public static boolean isRecord(Class<?> self) {
        return self.isRecord();
    }

    public static RecordComponent[] getRecordComponents(Class<?> self) {
        return self.getRecordComponents();
    }

    public static boolean isSealed(Class<?> self) {
        return self.isSealed();
    }

    public static Class<?>[] getPermittedSubclasses(Class<?> self) {
        return self.getPermittedSubclasses();
    }

    /** Has the newer methods of Class as instance methods, since callers check that the method which they found is one. */
    public static final class StandIn {
        private final Class<?> type;

        public StandIn(Class<?> type) {
            this.type = type;
        }

        public boolean isRecord() {
            return Probes.isRecord(type);
        }

        public RecordComponent[] getRecordComponents() {
            return Probes.getRecordComponents(type);
        }

        public boolean isSealed() {
            return Probes.isSealed(type);
        }

        public Class<?>[] getPermittedSubclasses() {
            return Probes.getPermittedSubclasses(type);
        }

        public Class<?> getNestHost() {
            return type.getNestHost();
        }

        public Class<?>[] getNestMembers() {
            return type.getNestMembers();
        }

        public boolean isNestmateOf(Class<?> other) {
            return type.isNestmateOf(other);
        }
    }
}
