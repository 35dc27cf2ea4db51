package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the accesses of one handle whose arguments are boxed. MethodHandle.asType does the conversions, as it does for the JDK's handles. */
final class BoxedAccess {
    private static final VarHandle.AccessMode[] MODES = VarHandle.AccessMode.values();

    private final VarHandle handle;
    private final MethodType[] types = new MethodType[Sites.MODE_COUNT];
    /** The key is a mode and the type of a call site. */
    private final Map<List<Object>, MethodHandle> spreaders = new ConcurrentHashMap<>();

    BoxedAccess(VarHandle handle) {
        this.handle = handle;
    }

    static MethodHandle findStatic(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, MethodType.methodType(Object.class, parameters));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    MethodType typeOf(int mode) {
        MethodType type = types[mode];
        if (type == null) {
            Class<?>[] parameters = Arrays.copyOf(handle.coordinates, handle.coordinates.length + Sites.valueCountOf(mode));
            Arrays.fill(parameters, handle.coordinates.length, parameters.length, handle.varType);
            types[mode] = type = MethodType.methodType(Sites.resultOf(mode, handle.varType), parameters);
        }
        return type;
    }

    MethodHandle toMethodHandle(int mode) {
        MethodType type = typeOf(mode);
        return MethodHandles.insertArguments(findStatic(BoxedAccess.class, "access", VarHandle.class, int.class, Object[].class), 0, handle, mode)
                .asCollector(Object[].class, type.parameterCount()).asType(type);
    }

    static Object invokeOn(boolean isExact, int mode, MethodType type, VarHandle handle, Object[] arguments) throws Throwable {
        if (isExact) {
            ExactHandle.check(handle, mode, type);
        }
        return handle.invoke(mode, type, arguments);
    }

    Object invoke(int mode, MethodType site, Object[] arguments) throws Throwable {
        // The first method handle of a program takes Java 8 some tens of milliseconds, so the usual calls do without.
        if (needsNoConversion(site, typeOf(mode)) && handle.link(1L << mode, site) == handle) {
            return access(handle, mode, arguments);
        }
        List<Object> key = Arrays.<Object>asList(mode, site);
        MethodHandle spreader = spreaders.get(key);
        if (spreader == null) {
            if (!handle.isAccessModeSupported(MODES[mode])) {
                throw new UnsupportedOperationException();
            }
            spreader = handle.toMethodHandle(MODES[mode]).asType(site).asType(site.generic()).asSpreader(Object[].class, arguments.length);
            spreaders.put(key, spreader);
        }
        return (Object) spreader.invokeExact(arguments);
    }

    /** A handle casts its references itself. */
    private static boolean needsNoConversion(MethodType site, MethodType declared) {
        return site.erase().changeReturnType(void.class) == declared.erase().changeReturnType(void.class)
                && (site.returnType() == Object.class || site.returnType() == declared.returnType());
    }

    static Object access(VarHandle handle, int mode, Object[] arguments) {
        if ((handle.supportedModes & 1 << mode) == 0) {
            throw new UnsupportedOperationException();
        }
        int next = handle.coordinates.length;
        Object holder = next > 0 ? arguments[0] : null;
        int index = next > 1 ? (Integer) arguments[1] : 0;
        Object first = next < arguments.length ? arguments[next] : null;
        Object second = next + 1 < arguments.length ? arguments[next + 1] : null;
        if (!handle.varType.isPrimitive()) {
            return accessReference(handle, Sites.operationOf(mode), holder, index, first, second);
        }
        long bits = accessPrimitive(handle, Sites.operationOf(mode), holder, index, Bits.of(first), Bits.of(second));
        Class<?> result = Sites.resultOf(mode, handle.varType);
        return result == void.class ? null : Bits.box(result, bits);
    }

    private static long accessPrimitive(VarHandle handle, int operation, Object holder, int index, long first, long second) {
        switch (operation) {
            case Sites.GET:
                return handle.getPrimitive(holder, index);
            case Sites.SET:
                handle.setPrimitive(holder, index, first);
                return 0;
            case Sites.GET_VOLATILE: case Sites.GET_ACQUIRE: case Sites.GET_OPAQUE:
                return handle.getVolatilePrimitive(holder, index);
            case Sites.SET_VOLATILE: case Sites.SET_RELEASE: case Sites.SET_OPAQUE:
                handle.setVolatilePrimitive(holder, index, first);
                return 0;
            case Sites.COMPARE_AND_SET:
                return handle.compareAndSetPrimitive(holder, index, first, second) ? 1 : 0;
            case Sites.COMPARE_AND_EXCHANGE:
                return handle.compareAndExchangePrimitive(holder, index, first, second);
            case Sites.GET_AND_SET:
                return handle.getAndSetPrimitive(holder, index, first);
            case Sites.GET_AND_ADD:
                return handle.getAndAddPrimitive(holder, index, first);
            case Sites.GET_AND_OR:
                return handle.getAndBitwiseOrPrimitive(holder, index, first);
            case Sites.GET_AND_AND:
                return handle.getAndBitwiseAndPrimitive(holder, index, first);
            default:
                return handle.getAndBitwiseXorPrimitive(holder, index, first);
        }
    }

    private static Object accessReference(VarHandle handle, int operation, Object holder, int index, Object first, Object second) {
        switch (operation) {
            case Sites.GET: case Sites.GET_VOLATILE: case Sites.GET_ACQUIRE: case Sites.GET_OPAQUE:
                return handle.getVolatileReference(holder, index);
            case Sites.SET: case Sites.SET_VOLATILE: case Sites.SET_RELEASE: case Sites.SET_OPAQUE:
                handle.setVolatileReference(holder, index, first);
                return null;
            case Sites.COMPARE_AND_SET:
                return handle.compareAndSetReference(holder, index, first, second);
            case Sites.COMPARE_AND_EXCHANGE:
                return handle.compareAndExchangeReference(holder, index, first, second);
            case Sites.GET_AND_SET:
                return handle.getAndSetReference(holder, index, first);
            default:
                throw new UnsupportedOperationException();
        }
    }

    static VarHandle.AccessMode mode(int ordinal) {
        return MODES[ordinal];
    }
}
