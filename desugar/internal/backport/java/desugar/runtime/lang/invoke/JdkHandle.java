package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Wraps a VarHandle of Java 9 or later, which makes every check itself. This class refuses all call sites, and so
 * works through method handles. {@link JdkHandleClasses} makes the subclasses that call the JDK's handle directly.
 */
class JdkHandle extends VarHandle {
    private static final Method OF_ELEMENTS = Jdk.method(MethodHandles.class, "arrayElementVarHandle", Class.class);
    static final Class<?> REAL_CLASS = OF_ELEMENTS.getReturnType();
    private static final Method VAR_TYPE = Jdk.method(REAL_CLASS, "varType");
    private static final Method COORDINATE_TYPES = Jdk.method(REAL_CLASS, "coordinateTypes");
    /** It is null before Java 16. */
    private static final Method IS_EXACT = Jdk.method(REAL_CLASS, "hasInvokeExactBehavior");

    private final Object real;

    JdkHandle(Object real, Class<?> varType, Class<?>[] coordinates) {
        super(varType, coordinates, Sites.ALL);
        this.real = real;
    }

    static VarHandle of(Object real) {
        if (IS_EXACT != null && (Boolean) Jdk.call(IS_EXACT, real)) {
            return of(Jdk.call(Jdk.method(REAL_CLASS, "withInvokeBehavior"), real)).withInvokeExactBehavior();
        }
        Class<?>[] coordinates = ((List<?>) Jdk.call(COORDINATE_TYPES, real)).toArray(new Class<?>[0]);
        return JdkHandleClasses.wrap(real, (Class<?>) Jdk.call(VAR_TYPE, real), coordinates);
    }

    static Object realOf(VarHandle handle) {
        Object real = ((JdkHandle) handle.withInvokeBehavior()).real;
        return handle.hasInvokeExactBehavior() && IS_EXACT != null ? Jdk.call(Jdk.method(REAL_CLASS, "withInvokeExactBehavior"), real) : real;
    }

    static VarHandle find(Lookup lookup, Class<?> owner, String name, Class<?> type, boolean isStatic) {
        Method find = Jdk.method(Lookup.class, isStatic ? "findStaticVarHandle" : "findVarHandle", Class.class, String.class, Class.class);
        return of(Jdk.call(find, lookup, owner, name, type));
    }

    static VarHandle unreflect(Lookup lookup, Field field) {
        return of(Jdk.call(Jdk.method(Lookup.class, "unreflectVarHandle", Field.class), lookup, field));
    }

    static VarHandle ofElements(Class<?> arrayClass) {
        return of(Jdk.call(OF_ELEMENTS, null, arrayClass));
    }

    static VarHandle ofBytes(Class<?> viewArrayClass, ByteOrder order, boolean isOfBuffer) {
        Method make = Jdk.method(MethodHandles.class, isOfBuffer ? "byteBufferViewVarHandle" : "byteArrayViewVarHandle", Class.class, ByteOrder.class);
        return of(Jdk.call(make, null, viewArrayClass, order));
    }

    /** A subclass gives a constant, so that the JIT compiler removes the test in link. */
    long refusedSites() {
        return -1;
    }

    @Override
    public final VarHandle link(long site, MethodType type) {
        return (site & refusedSites()) == 0 ? this : ConvertingHandle.of(this, site, type);
    }

    @Override
    public final boolean isAccessModeSupported(AccessMode mode) {
        return (Boolean) callWithMode("isAccessModeSupported", mode);
    }

    @Override
    public final MethodHandle toMethodHandle(AccessMode mode) {
        return (MethodHandle) callWithMode("toMethodHandle", mode);
    }

    private Object callWithMode(String name, AccessMode mode) {
        Class<?> modeClass = Jdk.findClass(REAL_CLASS.getName() + "$AccessMode");
        return Jdk.call(Jdk.method(REAL_CLASS, name, modeClass), real, Jdk.constant(modeClass, mode.name()));
    }
}
