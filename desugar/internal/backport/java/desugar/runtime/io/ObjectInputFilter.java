package desugar.runtime.io;

import desugar.backport.CombinedFilters;
import desugar.backport.Replaces;
import java.util.Objects;
import java.util.function.Predicate;

/** The filter factory is left out: an older ObjectInputStream has no place where it could be asked. */
@Replaces(java.io.ObjectInputFilter.class)
@FunctionalInterface
public interface ObjectInputFilter {
    enum Status { UNDECIDED, ALLOWED, REJECTED }

    interface FilterInfo {
        Class<?> serialClass();

        long arrayLength();

        long depth();

        long references();

        long streamBytes();
    }

    final class Config {
        private Config() {}

        public static ObjectInputFilter getSerialFilter() {
            return JvmFilters.getForAll();
        }

        public static void setSerialFilter(ObjectInputFilter filter) {
            JvmFilters.setForAll(Objects.requireNonNull(filter, "filter"));
        }

        public static ObjectInputFilter createFilter(String pattern) {
            return PatternFilter.of(Objects.requireNonNull(pattern, "pattern"));
        }
    }

    Status checkInput(FilterInfo info);

    static ObjectInputFilter allowFilter(Predicate<Class<?>> predicate, Status otherStatus) {
        return CombinedFilters.byPredicate(predicate, Status.ALLOWED, otherStatus);
    }

    static ObjectInputFilter rejectFilter(Predicate<Class<?>> predicate, Status otherStatus) {
        return CombinedFilters.byPredicate(predicate, Status.REJECTED, otherStatus);
    }

    static ObjectInputFilter merge(ObjectInputFilter filter, ObjectInputFilter another) {
        return CombinedFilters.merge(filter, another);
    }

    static ObjectInputFilter rejectUndecidedClass(ObjectInputFilter filter) {
        return CombinedFilters.rejectUndecided(filter);
    }

    static ObjectInputFilter fromJdk(Object real) {
        return JvmFilters.fromJvm(real);
    }

    static Object toJdk(ObjectInputFilter self) {
        return JvmFilters.toJvm(self);
    }
}
