package desugar.runtime.lang.annotation;

import java.lang.annotation.ElementType;
import java.lang.reflect.Constructor;

/** Has the constants that ElementType gained after Java 8. On a JVM that lacks one it is made here, once for the whole program. */
public final class ElementTypes {
    private static final int MODULE_ORDINAL = 10;

    public static final ElementType MODULE = constant("MODULE", MODULE_ORDINAL), RECORD_COMPONENT = constant("RECORD_COMPONENT", MODULE_ORDINAL + 1);

    private ElementTypes() {}

    private static ElementType constant(String name, int ordinal) {
        ElementType[] real = ElementType.values();
        if (ordinal < real.length) {
            return real[ordinal];
        }
        try { // Reflection refuses to call an enum's constructor, but serialization may call that of its superclass.
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
            Constructor<?> constructor = (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), ElementType.class, Enum.class.getDeclaredConstructor(String.class, int.class));
            if (real.length == MODULE_ORDINAL) { // Only Java 8 has not opened it yet, and later ones would warn.
                constructor.setAccessible(true);
            }
            return (ElementType) constructor.newInstance(name, ordinal);
        } catch (ReflectiveOperationException e) {
            throw (Error) new NoSuchFieldError(name).initCause(e);
        }
    }
}
