package desugar.backport;

import desugar.runtime.io.ObjectInputFilter;
import desugar.runtime.io.ObjectInputFilter.Status;
import java.util.Objects;
import java.util.function.Predicate;

/** The filters of Java 17's static methods. They serve the support class, and the JDK's own interface on Java 9 to 16. */
public final class CombinedFilters {
    public static ObjectInputFilter byPredicate(Predicate<Class<?>> predicate, Status ifTrue, Status ifFalse) {
        return new ByPredicate(predicate, ifTrue, ifFalse);
    }

    public static ObjectInputFilter merge(ObjectInputFilter filter, ObjectInputFilter another) {
        Objects.requireNonNull(filter, "filter");
        return another == null ? filter : new Merged(filter, another);
    }

    public static ObjectInputFilter rejectUndecided(ObjectInputFilter filter) {
        return new Decided(Objects.requireNonNull(filter, "filter"));
    }

    static final class ByPredicate implements ObjectInputFilter {
        private final Predicate<Class<?>> predicate;
        private final Status ifTrue;
        private final Status ifFalse;

        ByPredicate(Predicate<Class<?>> predicate, Status ifTrue, Status ifFalse) {
            this.predicate = Objects.requireNonNull(predicate, "predicate");
            this.ifTrue = ifTrue;
            this.ifFalse = Objects.requireNonNull(ifFalse, "otherStatus");
        }

        @Override
        public Status checkInput(FilterInfo info) {
            Class<?> type = info.serialClass();
            return type == null ? Status.UNDECIDED : predicate.test(type) ? ifTrue : ifFalse;
        }

        @Override
        public String toString() {
            return "predicate(" + predicate + ", ifTrue: " + ifTrue + ", ifFalse:" + ifFalse + ")";
        }
    }

    static final class Merged implements ObjectInputFilter {
        private final ObjectInputFilter first;
        private final ObjectInputFilter second;

        Merged(ObjectInputFilter first, ObjectInputFilter second) {
            this.first = first;
            this.second = second;
        }

        @Override
        public Status checkInput(FilterInfo info) {
            Status ofFirst = Objects.requireNonNull(first.checkInput(info), "status");
            if (ofFirst == Status.REJECTED) {
                return ofFirst;
            }
            Status ofSecond = Objects.requireNonNull(second.checkInput(info), "other status");
            return ofSecond == Status.UNDECIDED ? ofFirst : ofSecond;
        }

        @Override
        public String toString() {
            return "merge(" + first + ", " + second + ")";
        }
    }

    static final class Decided implements ObjectInputFilter {
        private final ObjectInputFilter filter;

        Decided(ObjectInputFilter filter) {
            this.filter = filter;
        }

        @Override
        public Status checkInput(FilterInfo info) {
            Status status = Objects.requireNonNull(filter.checkInput(info), "status");
            Class<?> type = info.serialClass();
            if (type == null || type.isPrimitive() || status != Status.UNDECIDED) {
                return status;
            } else if (!type.isArray()) {
                return Status.REJECTED;
            }
            while (type.isArray()) {
                type = type.getComponentType();
            }
            if (type.isPrimitive()) {
                return Status.UNDECIDED;
            }
            return filter.checkInput(new OfElements(type, info)) == Status.ALLOWED ? Status.ALLOWED : Status.REJECTED;
        }

        @Override
        public String toString() {
            return "rejectUndecidedClass(" + filter + ")";
        }
    }

    /** Asks about the element type of an array. */
    static final class OfElements implements ObjectInputFilter.FilterInfo {
        private final Class<?> type;
        private final ObjectInputFilter.FilterInfo ofArray;

        OfElements(Class<?> type, ObjectInputFilter.FilterInfo ofArray) {
            this.type = type;
            this.ofArray = ofArray;
        }

        @Override
        public Class<?> serialClass() {
            return type;
        }

        @Override
        public long arrayLength() {
            return -1;
        }

        @Override
        public long depth() {
            return ofArray.depth();
        }

        @Override
        public long references() {
            return ofArray.references();
        }

        @Override
        public long streamBytes() {
            return ofArray.streamBytes();
        }
    }
}
