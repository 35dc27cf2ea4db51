package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodType;

/**
 * Serves one call whose operands do not fit its handle as they are. It boxes them as the call site's types, and
 * leaves the conversions and their exceptions to {@link VarHandle#invoke}. The site decides the mode, whichever method is called.
 */
final class ConvertingHandle extends VarHandle {
    private final VarHandle target;
    private final int mode;
    private final MethodType type;

    private ConvertingHandle(VarHandle target, int mode, MethodType type) {
        super(target.varType, target.coordinates, 0);
        this.target = target;
        this.mode = mode;
        this.type = type;
    }

    static VarHandle of(VarHandle target, long site, MethodType type) {
        return new ConvertingHandle(target, Sites.modeOf(site), type);
    }

    private Object boxed(long bits, int fromEnd) {
        return Bits.box(type.parameterType(type.parameterCount() - fromEnd), bits);
    }

    private Object access(Object holder, int index, Object... values) {
        Object[] arguments = new Object[type.parameterCount()];
        int coordinateCount = arguments.length - values.length;
        if (coordinateCount > 0) {
            arguments[0] = holder;
        }
        if (coordinateCount > 1) {
            arguments[1] = Bits.box(type.parameterType(1), index);
        }
        System.arraycopy(values, 0, arguments, coordinateCount, values.length);
        try {
            return target.invoke(mode, type, arguments);
        } catch (Throwable e) {
            throw Jdk.rethrow(e);
        }
    }

    @Override
    public long getVolatilePrimitive(Object holder, int index) {
        return Bits.of(access(holder, index));
    }

    @Override
    public void setVolatilePrimitive(Object holder, int index, long value) {
        access(holder, index, boxed(value, 1));
    }

    @Override
    public boolean compareAndSetPrimitive(Object holder, int index, long expected, long value) {
        return Boolean.TRUE.equals(access(holder, index, boxed(expected, 2), boxed(value, 1)));
    }

    @Override
    public long compareAndExchangePrimitive(Object holder, int index, long expected, long value) {
        return Bits.of(access(holder, index, boxed(expected, 2), boxed(value, 1)));
    }

    @Override
    public long getAndSetPrimitive(Object holder, int index, long value) {
        return Bits.of(access(holder, index, boxed(value, 1)));
    }

    @Override
    public long getAndAddPrimitive(Object holder, int index, long value) {
        return getAndSetPrimitive(holder, index, value);
    }

    @Override
    public long getAndBitwiseOrPrimitive(Object holder, int index, long value) {
        return getAndSetPrimitive(holder, index, value);
    }

    @Override
    public long getAndBitwiseAndPrimitive(Object holder, int index, long value) {
        return getAndSetPrimitive(holder, index, value);
    }

    @Override
    public long getAndBitwiseXorPrimitive(Object holder, int index, long value) {
        return getAndSetPrimitive(holder, index, value);
    }

    @Override
    public Object getVolatileReference(Object holder, int index) {
        return access(holder, index);
    }

    @Override
    public void setVolatileReference(Object holder, int index, Object value) {
        access(holder, index, value);
    }

    @Override
    public boolean compareAndSetReference(Object holder, int index, Object expected, Object value) {
        return Boolean.TRUE.equals(access(holder, index, expected, value));
    }

    @Override
    public Object compareAndExchangeReference(Object holder, int index, Object expected, Object value) {
        return access(holder, index, expected, value);
    }

    @Override
    public Object getAndSetReference(Object holder, int index, Object value) {
        return access(holder, index, value);
    }
}
