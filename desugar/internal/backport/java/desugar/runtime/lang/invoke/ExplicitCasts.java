package desugar.runtime.lang.invoke;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Does the work of ConstantBootstraps.explicitCast, which Java 11 lacks too. */
public final class ExplicitCasts {
    private ExplicitCasts() {}

    public static Object cast(Class<?> type, Object value) {
        if (type == void.class) {
            throw new ClassCastException("Can not convert to void");
        }
        try {
            return MethodHandles.explicitCastArguments(MethodHandles.identity(Object.class), MethodType.methodType(type, Object.class)).invoke(value);
        } catch (Throwable e) {
            throw Jdk.rethrow(e);
        }
    }
}
