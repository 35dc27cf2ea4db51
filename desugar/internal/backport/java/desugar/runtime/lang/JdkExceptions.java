package desugar.runtime.lang;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A newer JVM throws its own exceptions, where lowered code expects those of the support classes. */
public final class JdkExceptions {
    private static final String UNCHECKED_IO = "java.io.UncheckedIOException";

    private JdkExceptions() {}

    /** Returns a copy of an exception of the JDK as its support class, if the program has that class. Any other object stays as it is. */
    public static Object convert(Object object) {
        String name = object instanceof RuntimeException ? replacedClassOf(object.getClass()) : null;
        if (name == null) {
            return object;
        }
        try {
            Throwable thrown = (Throwable) object;
            Class<?> support = Class.forName(JdkExceptions.class.getName().replace("lang.JdkExceptions", name.substring("java.".length())));
            Throwable cause = (Throwable) convert(thrown.getCause());
            Throwable copy = (Throwable) (name.equals(UNCHECKED_IO)
                    ? support.getConstructor(String.class, IOException.class).newInstance(thrown.getMessage(), cause)
                    : support.getConstructor(String.class).newInstance(thrown.getMessage()));
            copy.setStackTrace(thrown.getStackTrace());
            for (Throwable suppressed : thrown.getSuppressed()) {
                copy.addSuppressed(suppressed);
            }
            return copy.getCause() == cause ? copy : copy.initCause(cause);
        } catch (Exception nothingNamesIt) {
            return object;
        }
    }

    /** The literal is the JDK's own class where the target has that, and it then needs no copy. */
    private static String replacedClassOf(Class<?> type) {
        for (; type != null; type = type.getSuperclass()) {
            String name = type.getName();
            if (name.equals(UNCHECKED_IO) && type != UncheckedIOException.class || name.startsWith("java.lang.module.") || name.equals("java.lang.reflect.InaccessibleObjectException")
                    || name.equals("java.lang.IllegalCallerException") || name.equals("java.lang.LayerInstantiationException") || name.equals("java.lang.WrongThreadException")) {
                return name;
            }
        }
        return null;
    }

    /** Begins a handler that was widened to catch the JDK's exception too. It throws whatever is of none of the handler's own classes. */
    public static Throwable filter(Throwable thrown, Class<?>[] caught) throws Throwable {
        Object converted = convert(thrown);
        for (Class<?> type : caught) {
            if (type.isInstance(converted)) {
                return (Throwable) converted;
            }
        }
        throw thrown;
    }

    /** Throws a checked exception without declaring it. */
    @SuppressWarnings("unchecked")
    public static <X extends Throwable> X rethrow(Throwable thrown) throws X {
        throw (X) thrown;
    }
}
