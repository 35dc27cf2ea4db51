package desugar.backport;

import java.lang.reflect.Method;

/** Selects only the program's overrides. It is for a method whose code in the JDK would pass over a support class. */
final class ProgramOverrides extends Overrides {
    ProgramOverrides(Class<?> owner, String name, Class<?> result, Class<?>[] parameters) {
        super(null, name, result, parameters);
    }

    @Override
    Method methodOf(Class<?> type) {
        Method method = super.methodOf(type);
        return method == null || method.getDeclaringClass().getName().startsWith("java.") ? null : method;
    }
}
