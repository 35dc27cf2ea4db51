package desugar.backport;

import desugar.runtime.lang.invoke.AdaptedHandle;
import desugar.runtime.lang.invoke.VarHandle;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.nio.ByteOrder;
import java.util.List;

@Backports({MethodHandles.class, Lookup.class})
final class VarHandleFactories {
    public static VarHandle findVarHandle(Lookup self, Class<?> receiver, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException {
        return VarHandle.ofField(self, receiver, name, type, false);
    }

    public static VarHandle findStaticVarHandle(Lookup self, Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException {
        return VarHandle.ofField(self, owner, name, type, true);
    }

    public static VarHandle unreflectVarHandle(Lookup self, Field field) throws IllegalAccessException {
        return VarHandle.ofField(self, field);
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayClass) {
        return VarHandle.ofArray(arrayClass);
    }

    public static VarHandle byteArrayViewVarHandle(Class<?> viewArrayClass, ByteOrder order) {
        return VarHandle.ofView(viewArrayClass, order, false);
    }

    public static VarHandle byteBufferViewVarHandle(Class<?> viewArrayClass, ByteOrder order) {
        return VarHandle.ofView(viewArrayClass, order, true);
    }

    public static MethodHandle varHandleInvoker(VarHandle.AccessMode mode, MethodType type) {
        return VarHandle.invoker(mode, type, false);
    }

    public static MethodHandle varHandleExactInvoker(VarHandle.AccessMode mode, MethodType type) {
        return VarHandle.invoker(mode, type, true);
    }

    public static VarHandle filterValue(VarHandle target, MethodHandle toTarget, MethodHandle fromTarget) {
        return AdaptedHandle.filterValue(target, toTarget, fromTarget);
    }

    public static VarHandle filterCoordinates(VarHandle target, int position, MethodHandle[] filters) {
        return AdaptedHandle.filterCoordinates(target, position, filters);
    }

    public static VarHandle insertCoordinates(VarHandle target, int position, Object[] values) {
        return AdaptedHandle.insertCoordinates(target, position, values);
    }

    public static VarHandle collectCoordinates(VarHandle target, int position, MethodHandle filter) {
        return AdaptedHandle.collectCoordinates(target, position, filter);
    }

    public static VarHandle dropCoordinates(VarHandle target, int position, Class<?>[] types) {
        return AdaptedHandle.dropCoordinates(target, position, types);
    }

    public static VarHandle permuteCoordinates(VarHandle target, List<Class<?>> newCoordinates, int[] order) {
        return AdaptedHandle.permuteCoordinates(target, newCoordinates, order);
    }
}
