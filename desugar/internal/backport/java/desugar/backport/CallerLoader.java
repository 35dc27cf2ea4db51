package desugar.backport;

/** If a package is split across class loaders, its classes all call the parent loader's copy of a backport class. */
final class CallerLoader {
    /** Returns the loader of the class that called the backport, or null if that is the backport's own or cannot be told. */
    static ClassLoader ifOther() {
        Class<?> caller = caller();
        return caller == null || caller.getClassLoader() == CallerLoader.class.getClassLoader() ? null : caller.getClassLoader();
    }

    /** Returns the class that called the backport, or null if that cannot be told. */
    static Class<?> caller() {
        try {
            for (Class<?> type : Frames.classes()) {
                if (!type.getName().contains("$Backport$")) {
                    return type;
                }
            }
            return null;
        } catch (SecurityException | LinkageError forbiddenOrRemoved) {
            return null;
        }
    }

    /** Before Java 9 only a security manager may see the classes on the stack. This one is never installed. */
    @SuppressWarnings("removal")
    private static final class Frames extends SecurityManager {
        static Class<?>[] classes() {
            return new Frames().getClassContext();
        }
    }
}
