package desugar.backport;

import desugar.runtime.io.JvmFilters;
import desugar.runtime.io.ObjectInputFilter;
import desugar.runtime.io.ObjectInputFilter.Status;
import java.io.ObjectInputStream;
import java.util.function.Predicate;

@Backports(ObjectInputStream.class)
final class ObjectInputStreamMethods {
    public static ObjectInputFilter getObjectInputFilter(ObjectInputStream self) {
        return JvmFilters.get(self);
    }

    public static void setObjectInputFilter(ObjectInputStream self, ObjectInputFilter filter) {
        JvmFilters.set(self, filter);
    }
}

@Backports(java.io.ObjectInputFilter.class)
final class ObjectInputFilterMethods {
    public static ObjectInputFilter allowFilter(Predicate<Class<?>> predicate, Status otherStatus) {
        return CombinedFilters.byPredicate(predicate, Status.ALLOWED, otherStatus);
    }

    public static ObjectInputFilter rejectFilter(Predicate<Class<?>> predicate, Status otherStatus) {
        return CombinedFilters.byPredicate(predicate, Status.REJECTED, otherStatus);
    }

    public static ObjectInputFilter merge(ObjectInputFilter filter, ObjectInputFilter another) {
        return CombinedFilters.merge(filter, another);
    }

    public static ObjectInputFilter rejectUndecidedClass(ObjectInputFilter filter) {
        return CombinedFilters.rejectUndecided(filter);
    }
}
