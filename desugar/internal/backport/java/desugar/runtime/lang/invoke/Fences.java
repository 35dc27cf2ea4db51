package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** The memory fences of the running JVM. */
abstract class Fences {
    static final Fences INSTANCE = Jdk.IS_8 ? new OfUnsafe() : new OfJdk();

    abstract void full();

    abstract void acquire();

    abstract void release();

    @SuppressWarnings("removal")
    static final class OfUnsafe extends Fences {
        @Override
        void full() {
            UnsafeHandle.UNSAFE.fullFence();
        }

        @Override
        void acquire() {
            UnsafeHandle.UNSAFE.loadFence();
        }

        @Override
        void release() {
            UnsafeHandle.UNSAFE.storeFence();
        }
    }

    static final class OfJdk extends Fences {
        private static final MethodHandle FULL = find("fullFence");
        private static final MethodHandle ACQUIRE = find("acquireFence");
        private static final MethodHandle RELEASE = find("releaseFence");

        private static MethodHandle find(String name) {
            try {
                return MethodHandles.publicLookup().findStatic(JdkHandle.REAL_CLASS, name, MethodType.methodType(void.class));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(name, e);
            }
        }

        private static void run(MethodHandle fence) {
            try {
                fence.invokeExact();
            } catch (Throwable e) {
                throw Jdk.rethrow(e);
            }
        }

        @Override
        void full() {
            run(FULL);
        }

        @Override
        void acquire() {
            run(ACQUIRE);
        }

        @Override
        void release() {
            run(RELEASE);
        }
    }
}
