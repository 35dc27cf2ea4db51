package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A handle with other coordinates or values than its target. Each access mode is the target's method handle, adapted in the same way. */
public final class AdaptedHandle extends VarHandle {
    private interface Adapter {
        MethodHandle adapt(MethodHandle access, int mode);
    }

    private final VarHandle target;
    private final Adapter adapter;

    private AdaptedHandle(VarHandle target, Adapter adapter, MethodType get) {
        super(get.returnType(), get.parameterArray(), 0); // No call site reaches it without a conversion.
        this.target = target;
        this.adapter = adapter;
    }

    /** Java 22 has the adapters, and its own methods take only the handles that those make. */
    private static VarHandle of(VarHandle target, Adapter adapter, String name, Object... arguments) {
        for (Method real : MethodHandles.class.getMethods()) {
            if (real.getName().equals(name)) {
                List<Object> all = new ArrayList<>(Arrays.asList(arguments));
                all.add(0, toJdk(target));
                return fromJdk(Jdk.call(real, null, all.toArray()));
            }
        }
        return new AdaptedHandle(target, adapter, adapter.adapt(target.toMethodHandle(AccessMode.GET), Sites.GET).type());
    }

    @Override
    public boolean isAccessModeSupported(AccessMode mode) {
        return target.isAccessModeSupported(mode);
    }

    @Override
    public MethodHandle toMethodHandle(AccessMode mode) {
        return adapter.adapt(target.toMethodHandle(mode), mode.ordinal());
    }

    public static VarHandle filterCoordinates(VarHandle target, int position, MethodHandle[] given) {
        MethodHandle[] filters = given.clone();
        checkRange(target, position, Math.max(filters.length, 1));
        return of(target, (access, mode) -> MethodHandles.filterArguments(access, position, Arrays.stream(filters).map(AdaptedHandle::unchecked).toArray(MethodHandle[]::new)),
                "filterCoordinates", position, filters);
    }

    public static VarHandle insertCoordinates(VarHandle target, int position, Object[] given) {
        Object[] values = given.clone();
        checkRange(target, position, Math.max(values.length, 1));
        return of(target, (access, mode) -> MethodHandles.insertArguments(access, position, values), "insertCoordinates", position, values);
    }

    public static VarHandle collectCoordinates(VarHandle target, int position, MethodHandle filter) {
        checkRange(target, position, 1);
        return of(target, (access, mode) -> MethodHandles.collectArguments(access, position, unchecked(filter)), "collectCoordinates", position, filter);
    }

    public static VarHandle dropCoordinates(VarHandle target, int position, Class<?>[] given) {
        Class<?>[] types = given.clone();
        checkRange(target, position, 0);
        return of(target, (access, mode) -> MethodHandles.dropArguments(access, position, types), "dropCoordinates", position, types);
    }

    public static VarHandle permuteCoordinates(VarHandle target, List<Class<?>> newCoordinates, int[] givenOrder) {
        List<Class<?>> types = new ArrayList<>(newCoordinates);
        int[] order = givenOrder.clone();
        return of(target, (access, mode) -> {
            int[] reorder = Arrays.copyOf(order, order.length + Sites.valueCountOf(mode));
            for (int i = order.length; i < reorder.length; i++) {
                reorder[i] = types.size() + i - order.length;
            }
            return MethodHandles.permuteArguments(access, access.type().dropParameterTypes(0, target.coordinates.length).insertParameterTypes(0, types), reorder);
        }, "permuteCoordinates", types, order);
    }

    public static VarHandle filterValue(VarHandle target, MethodHandle toTarget, MethodHandle fromTarget) {
        MethodType in = toTarget.type();
        int further = in.parameterCount() - 1;
        if (further < 0 || in.returnType() != target.varType || fromTarget.type() != in.changeParameterType(further, target.varType).changeReturnType(in.parameterType(further))) {
            throw new IllegalArgumentException("the filters " + in + " and " + fromTarget.type() + " do not fit each other and " + target);
        }
        return of(target, (access, mode) -> filterValues(access, mode, unchecked(toTarget), unchecked(fromTarget)), "filterValue", toTarget, fromTarget);
    }

    /** The leading parameters of the filters become further coordinates, of which each use of a filter gets a copy. */
    private static MethodHandle filterValues(MethodHandle access, int mode, MethodHandle toTarget, MethodHandle fromTarget) {
        int values = Sites.valueCountOf(mode);
        int own = access.type().parameterCount() - values;
        int further = toTarget.type().parameterCount() - 1;
        List<Class<?>> parameters = new ArrayList<>(access.type().parameterList().subList(0, own));
        parameters.addAll(toTarget.type().parameterList().subList(0, further));
        List<Integer> sources = range(0, own);
        for (int i = 0; i < values; i++) {
            access = MethodHandles.collectArguments(access, sources.size(), toTarget);
            sources.addAll(range(own, further));
            sources.add(parameters.size());
            parameters.add(fromTarget.type().returnType());
        }
        if (Sites.resultOf(mode, Object.class) == Object.class) {
            access = MethodHandles.collectArguments(fromTarget, further, access);
            sources.addAll(0, range(own, further));
        }
        return MethodHandles.permuteArguments(access, MethodType.methodType(access.type().returnType(), parameters), sources.stream().mapToInt(Integer::intValue).toArray());
    }

    private static List<Integer> range(int first, int count) {
        List<Integer> numbers = new ArrayList<>();
        while (numbers.size() < count) {
            numbers.add(first + numbers.size());
        }
        return numbers;
    }

    private static void checkRange(VarHandle target, int position, int count) {
        if (position < 0 || position > target.coordinates.length - count) {
            throw new IllegalArgumentException("Invalid position " + position + " for coordinate types: " + target.coordinateTypes());
        }
    }

    /** An access may throw no checked exception. */
    private static MethodHandle unchecked(MethodHandle filter) {
        MethodHandle handler = BoxedAccess.findStatic(AdaptedHandle.class, "throwUnchecked", Exception.class);
        return MethodHandles.catchException(Objects.requireNonNull(filter).asFixedArity(), Exception.class, handler.asType(handler.type().changeReturnType(filter.type().returnType())));
    }

    static Object throwUnchecked(Exception e) {
        throw e instanceof RuntimeException ? (RuntimeException) e : new IllegalStateException("Adapter handle threw checked exception", e);
    }
}
