package desugar.runtime.records;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** The part of {@link Probes} that needs Java 7. */
public final class ProbeHandles {
    private ProbeHandles() {}

    /** Makes the handle of a stand-in's method take a Class. Any other handle is returned as it is. */
    public static MethodHandle onClass(MethodHandle handle) throws NoSuchMethodException, IllegalAccessException {
        if (handle == null || handle.type().parameterCount() == 0 || handle.type().parameterType(0) != Probes.StandIn.class) {
            return handle;
        }
        return MethodHandles.filterArguments(handle, 0, MethodHandles.lookup().findConstructor(Probes.StandIn.class, MethodType.methodType(void.class, Class.class)));
    }
}
