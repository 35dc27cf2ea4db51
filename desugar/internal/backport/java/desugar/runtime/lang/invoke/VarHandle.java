package desugar.runtime.lang.invoke;

import desugar.backport.Replaces;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Only the JDK can have signature polymorphic methods, so passes/var_handles.go turns each call of an access mode into one of these:
 *
 * <pre>
 * handle.link(site, type).compareAndSetPrimitive(holder, index, expected, value)
 * handle.invoke(mode, type, new Object[] {...})
 * </pre>
 *
 * <p>The first form boxes nothing. Its methods are small, so the JIT compiler inlines them when the handle is a constant.
 * A coordinate that the handle does not have is null or 0, and a primitive value travels as its {@link Bits}.
 *
 * <p>Lowered classes call {@code link}, {@code invoke} and the methods that end in Primitive or Reference, so these never change.
 * This class refers to all that implement those methods. Each jar therefore has them all, and they come from one version of the tool.
 */
@Replaces(java.lang.invoke.VarHandle.class)
public abstract class VarHandle {
    public enum AccessMode {
        GET("get"),
        SET("set"),
        GET_VOLATILE("getVolatile"),
        SET_VOLATILE("setVolatile"),
        GET_ACQUIRE("getAcquire"),
        SET_RELEASE("setRelease"),
        GET_OPAQUE("getOpaque"),
        SET_OPAQUE("setOpaque"),
        COMPARE_AND_SET("compareAndSet"),
        COMPARE_AND_EXCHANGE("compareAndExchange"),
        COMPARE_AND_EXCHANGE_ACQUIRE("compareAndExchangeAcquire"),
        COMPARE_AND_EXCHANGE_RELEASE("compareAndExchangeRelease"),
        WEAK_COMPARE_AND_SET_PLAIN("weakCompareAndSetPlain"),
        WEAK_COMPARE_AND_SET("weakCompareAndSet"),
        WEAK_COMPARE_AND_SET_ACQUIRE("weakCompareAndSetAcquire"),
        WEAK_COMPARE_AND_SET_RELEASE("weakCompareAndSetRelease"),
        GET_AND_SET("getAndSet"),
        GET_AND_SET_ACQUIRE("getAndSetAcquire"),
        GET_AND_SET_RELEASE("getAndSetRelease"),
        GET_AND_ADD("getAndAdd"),
        GET_AND_ADD_ACQUIRE("getAndAddAcquire"),
        GET_AND_ADD_RELEASE("getAndAddRelease"),
        GET_AND_BITWISE_OR("getAndBitwiseOr"),
        GET_AND_BITWISE_OR_RELEASE("getAndBitwiseOrRelease"),
        GET_AND_BITWISE_OR_ACQUIRE("getAndBitwiseOrAcquire"),
        GET_AND_BITWISE_AND("getAndBitwiseAnd"),
        GET_AND_BITWISE_AND_RELEASE("getAndBitwiseAndRelease"),
        GET_AND_BITWISE_AND_ACQUIRE("getAndBitwiseAndAcquire"),
        GET_AND_BITWISE_XOR("getAndBitwiseXor"),
        GET_AND_BITWISE_XOR_RELEASE("getAndBitwiseXorRelease"),
        GET_AND_BITWISE_XOR_ACQUIRE("getAndBitwiseXorAcquire");

        private final String methodName;

        AccessMode(String methodName) {
            this.methodName = methodName;
        }

        public String methodName() {
            return methodName;
        }

        public static AccessMode valueFromMethodName(String methodName) {
            for (AccessMode mode : values()) {
                if (methodName.equals(mode.methodName)) {
                    return mode;
                }
            }
            throw new IllegalArgumentException("No AccessMode value for method name " + methodName);
        }
    }

    final Class<?> varType;
    final Class<?>[] coordinates;
    final int supportedModes;
    private final long refusedSites;
    private BoxedAccess boxed;

    VarHandle(Class<?> varType, Class<?>[] coordinates, int supportedModes) {
        this.varType = varType;
        this.coordinates = coordinates;
        this.supportedModes = supportedModes;
        refusedSites = Sites.refusedBy(varType, coordinates, supportedModes);
    }

    public static VarHandle fromJdk(Object real) {
        return real == null ? null : JdkHandle.of(real);
    }

    public static Object toJdk(VarHandle self) {
        return self == null ? null : JdkHandle.realOf(self);
    }

    public static void fullFence() {
        Fences.INSTANCE.full();
    }

    public static void acquireFence() {
        Fences.INSTANCE.acquire();
    }

    public static void releaseFence() {
        Fences.INSTANCE.release();
    }

    public static void loadLoadFence() {
        Fences.INSTANCE.acquire();
    }

    public static void storeStoreFence() {
        Fences.INSTANCE.release();
    }

    public Class<?> varType() {
        return varType;
    }

    public List<Class<?>> coordinateTypes() {
        return Collections.unmodifiableList(Arrays.asList(coordinates));
    }

    public final MethodType accessModeType(AccessMode mode) {
        return boxed().typeOf(mode.ordinal());
    }

    public boolean isAccessModeSupported(AccessMode mode) {
        return (supportedModes & 1 << mode.ordinal()) != 0;
    }

    public MethodHandle toMethodHandle(AccessMode mode) {
        return boxed().toMethodHandle(mode.ordinal());
    }

    public boolean hasInvokeExactBehavior() {
        return false;
    }

    public VarHandle withInvokeExactBehavior() {
        return ExactHandle.of(this);
    }

    public VarHandle withInvokeBehavior() {
        return this;
    }

    @Override
    public final String toString() {
        return "VarHandle[varType=" + varType.getName() + ", coord=" + coordinateTypes() + "]";
    }

    /** Returns the handle that takes the operands of a call site as they are. {@link Sites} explains the number. */
    public VarHandle link(long site, MethodType type) {
        return (site & refusedSites) == 0 ? this : ConvertingHandle.of(this, site, type);
    }

    /** Makes any access. The mode is an ordinal, and the type is that of the call site. */
    public Object invoke(int mode, MethodType type, Object[] arguments) throws Throwable {
        return boxed().invoke(mode, type, arguments);
    }

    /** Threads may race here, since either one's object will do. */
    private BoxedAccess boxed() {
        BoxedAccess known = boxed;
        return known != null ? known : (boxed = new BoxedAccess(this));
    }

    /** Does the work of MethodHandles.varHandleInvoker and varHandleExactInvoker. */
    public static MethodHandle invoker(AccessMode mode, MethodType type, boolean isExact) {
        MethodHandle invoke = BoxedAccess.findStatic(BoxedAccess.class, "invokeOn", boolean.class, int.class, MethodType.class, VarHandle.class, Object[].class);
        return MethodHandles.insertArguments(invoke, 0, isExact, mode.ordinal(), type)
                .asCollector(Object[].class, type.parameterCount()).asType(type.insertParameterTypes(0, VarHandle.class));
    }

    /** Does the work of Lookup.findVirtual for the method of an access mode. NestLookups calls it by reflection. */
    public static MethodHandle findInvoker(String methodName, MethodType type) {
        return invoker(AccessMode.valueFromMethodName(methodName), type, false);
    }

    public static VarHandle ofField(MethodHandles.Lookup lookup, Class<?> owner, String name, Class<?> type, boolean isStatic)
            throws NoSuchFieldException, IllegalAccessException {
        return Jdk.IS_8 ? FieldHandles.find(lookup, owner, name, type, isStatic) : JdkHandle.find(lookup, owner, name, type, isStatic);
    }

    public static VarHandle ofField(MethodHandles.Lookup lookup, java.lang.reflect.Field field) throws IllegalAccessException {
        return Jdk.IS_8 ? FieldHandles.unreflect(lookup, field) : JdkHandle.unreflect(lookup, field);
    }

    public static VarHandle ofArray(Class<?> arrayClass) {
        return Jdk.IS_8 ? UnsafeHandle.ofElements(arrayClass) : JdkHandle.ofElements(arrayClass);
    }

    public static VarHandle ofView(Class<?> viewArrayClass, java.nio.ByteOrder order, boolean isOfBuffer) {
        return Jdk.IS_8 ? ByteView.of(viewArrayClass, order, isOfBuffer) : JdkHandle.ofBytes(viewArrayClass, order, isOfBuffer);
    }

    // A weaker access may always be made as a stronger one, and each update as a loop. So an implementation
    // needs only the volatile accesses and compareAndSet, for the kind of value and the modes that link lets through.

    public long getPrimitive(Object holder, int index) {
        return getOpaquePrimitive(holder, index);
    }

    public long getOpaquePrimitive(Object holder, int index) {
        return getAcquirePrimitive(holder, index);
    }

    public long getAcquirePrimitive(Object holder, int index) {
        return getVolatilePrimitive(holder, index);
    }

    public void setPrimitive(Object holder, int index, long value) {
        setOpaquePrimitive(holder, index, value);
    }

    public void setOpaquePrimitive(Object holder, int index, long value) {
        setReleasePrimitive(holder, index, value);
    }

    public void setReleasePrimitive(Object holder, int index, long value) {
        setVolatilePrimitive(holder, index, value);
    }

    public long getVolatilePrimitive(Object holder, int index) {
        throw new UnsupportedOperationException();
    }

    public void setVolatilePrimitive(Object holder, int index, long value) {
        throw new UnsupportedOperationException();
    }

    public boolean compareAndSetPrimitive(Object holder, int index, long expected, long value) {
        throw new UnsupportedOperationException();
    }

    public long compareAndExchangePrimitive(Object holder, int index, long expected, long value) {
        while (!compareAndSetPrimitive(holder, index, expected, value)) {
            long seen = getVolatilePrimitive(holder, index);
            if (seen != expected) {
                return seen;
            }
        }
        return expected;
    }

    public long getAndSetPrimitive(Object holder, int index, long value) {
        long seen;
        do {
            seen = getVolatilePrimitive(holder, index);
        } while (!compareAndSetPrimitive(holder, index, seen, value));
        return seen;
    }

    public long getAndAddPrimitive(Object holder, int index, long value) {
        long seen;
        do {
            seen = getVolatilePrimitive(holder, index);
        } while (!compareAndSetPrimitive(holder, index, seen, Bits.add(varType, seen, value)));
        return seen;
    }

    public long getAndBitwiseOrPrimitive(Object holder, int index, long value) {
        long seen;
        do {
            seen = getVolatilePrimitive(holder, index);
        } while (!compareAndSetPrimitive(holder, index, seen, seen | value));
        return seen;
    }

    public long getAndBitwiseAndPrimitive(Object holder, int index, long value) {
        long seen;
        do {
            seen = getVolatilePrimitive(holder, index);
        } while (!compareAndSetPrimitive(holder, index, seen, seen & value));
        return seen;
    }

    public long getAndBitwiseXorPrimitive(Object holder, int index, long value) {
        long seen;
        do {
            seen = getVolatilePrimitive(holder, index);
        } while (!compareAndSetPrimitive(holder, index, seen, seen ^ value));
        return seen;
    }

    public Object getReference(Object holder, int index) {
        return getOpaqueReference(holder, index);
    }

    public Object getOpaqueReference(Object holder, int index) {
        return getAcquireReference(holder, index);
    }

    public Object getAcquireReference(Object holder, int index) {
        return getVolatileReference(holder, index);
    }

    public void setReference(Object holder, int index, Object value) {
        setOpaqueReference(holder, index, value);
    }

    public void setOpaqueReference(Object holder, int index, Object value) {
        setReleaseReference(holder, index, value);
    }

    public void setReleaseReference(Object holder, int index, Object value) {
        setVolatileReference(holder, index, value);
    }

    public Object getVolatileReference(Object holder, int index) {
        throw new UnsupportedOperationException();
    }

    public void setVolatileReference(Object holder, int index, Object value) {
        throw new UnsupportedOperationException();
    }

    public boolean compareAndSetReference(Object holder, int index, Object expected, Object value) {
        throw new UnsupportedOperationException();
    }

    public Object compareAndExchangeReference(Object holder, int index, Object expected, Object value) {
        while (!compareAndSetReference(holder, index, expected, value)) {
            Object seen = getVolatileReference(holder, index);
            if (seen != expected) {
                return seen;
            }
        }
        return expected;
    }

    public Object getAndSetReference(Object holder, int index, Object value) {
        Object seen;
        do {
            seen = getVolatileReference(holder, index);
        } while (!compareAndSetReference(holder, index, seen, value));
        return seen;
    }

    // Only reflection reaches the methods of the access modes. The JDK's cannot be called that way either.

    public final Object get(Object... arguments) {
        throw calledByReflection();
    }

    public final void set(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getVolatile(Object... arguments) {
        throw calledByReflection();
    }

    public final void setVolatile(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final void setRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getOpaque(Object... arguments) {
        throw calledByReflection();
    }

    public final void setOpaque(Object... arguments) {
        throw calledByReflection();
    }

    public final boolean compareAndSet(Object... arguments) {
        throw calledByReflection();
    }

    public final Object compareAndExchange(Object... arguments) {
        throw calledByReflection();
    }

    public final Object compareAndExchangeAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final Object compareAndExchangeRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final boolean weakCompareAndSetPlain(Object... arguments) {
        throw calledByReflection();
    }

    public final boolean weakCompareAndSet(Object... arguments) {
        throw calledByReflection();
    }

    public final boolean weakCompareAndSetAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final boolean weakCompareAndSetRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndSet(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndSetAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndSetRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndAdd(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndAddAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndAddRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseOr(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseOrRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseOrAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseAnd(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseAndRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseAndAcquire(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseXor(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseXorRelease(Object... arguments) {
        throw calledByReflection();
    }

    public final Object getAndBitwiseXorAcquire(Object... arguments) {
        throw calledByReflection();
    }

    private static RuntimeException calledByReflection() {
        return new UnsupportedOperationException("VarHandle access mode methods cannot be invoked reflectively");
    }
}
