package desugar.runtime.lang;

/** A newer JVM throws its own exceptions, where lowered code expects those of the support classes. */
public final class JdkExceptions {
    private static final String JDK_PREFIX = "java.lang.";

    private JdkExceptions() {}

    /** Returns a copy of an exception of the JDK as its support class, if the program has that class. Any other object stays as it is. */
    public static Object convert(Object object) {
        String name = object instanceof RuntimeException ? object.getClass().getName() : "";
        boolean hasSupportClass = name.startsWith("java.lang.module.") || name.equals("java.lang.reflect.InaccessibleObjectException")
                || name.equals("java.lang.IllegalCallerException") || name.equals("java.lang.LayerInstantiationException");
        if (!hasSupportClass) {
            return object;
        }
        try {
            Throwable thrown = (Throwable) object;
            Class<?> support = Class.forName(JdkExceptions.class.getName().replace("JdkExceptions", name.substring(JDK_PREFIX.length())));
            Throwable copy = (Throwable) support.getConstructor(String.class).newInstance(thrown.getMessage());
            copy.setStackTrace(thrown.getStackTrace());
            for (Throwable suppressed : thrown.getSuppressed()) {
                copy.addSuppressed(suppressed);
            }
            return thrown.getCause() == null ? copy : copy.initCause((Throwable) convert(thrown.getCause()));
        } catch (ReflectiveOperationException nothingNamesIt) {
            return object;
        }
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
