package desugar.backport;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

@Backports(Reference.class)
final class ReferenceMethods {
    /** A compiler can neither drop the comparison nor move the volatile read, so it must keep the object until here. */
    public static void reachabilityFence(Object object) {
        if (object == Fence.neverPassed) {
            throw new AssertionError();
        }
    }

    static final class Fence {
        static volatile Object neverPassed = new Object();
    }

    /** The field is read because get may be overridden, gives null for a phantom reference, and keeps a soft one alive. */
    @SuppressWarnings("deprecation")
    public static <T> boolean refersTo(Reference<T> self, T object) {
        if (self.getClass() == WeakReference.class && !self.isEnqueued() || Fields.REFERENT.select(self) == null) {
            return self.get() == object;
        }
        // Java 8 does not clear a phantom reference, or one that the program enqueues. It only links it.
        return (Fields.NEXT.get(self) == null ? Fields.REFERENT.get(self) : null) == object;
    }

    static final class Fields {
        static final Hidden REFERENT = Hidden.named("referent"), NEXT = Hidden.named("next queueNext");
    }
}
