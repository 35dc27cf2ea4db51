package desugar.runtime.lang.invoke;

/** Compares run-time packages (JVMS 5.3). */
final class Packages {
    private Packages() {}

    static boolean areSame(Class<?> one, Class<?> other) {
        return one.getClassLoader() == other.getClassLoader() && prefixOf(one.getName()).equals(prefixOf(other.getName()));
    }

    /** Returns a binary name up to and including its last dot. */
    static String prefixOf(String className) {
        return className.substring(0, className.lastIndexOf('.') + 1);
    }
}
