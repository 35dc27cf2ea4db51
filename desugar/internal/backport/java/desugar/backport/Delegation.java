package desugar.backport;

/**
 * Selects a method of Iterable, Iterator, Collection, List or Map. Where the newest JDK's wrappers pass a call on to what
 * they wrap, so does this, under the same lock and with the same checks. A dispatcher extends it.
 */
abstract class Delegation extends Overrides {
    private static final String WRAPPER = "java.util.Collections$";

    /** A synchronized wrapper leaves it to the caller to hold the lock for a stream. */
    private final boolean isLazy;

    Delegation(Class<?> owner, String name, Class<?> result, Class<?>[] parameters) {
        super(owner, name, result, parameters);
        isLazy = name.endsWith("tream") || name.equals("spliterator");
    }

    /** Calls the dispatcher. */
    abstract Object dispatch(Object receiver, Object[] arguments);

    /** Calls the backport. */
    abstract Object runDefault(Object receiver, Object[] arguments);

    @Override
    final Object search(Class<?> type) {
        Object found = super.search(type);
        return found == NONE && passesOn(type.getName()) ? this : found;
    }

    private boolean passesOn(String className) {
        if (!className.startsWith(WRAPPER) || className.contains("EntrySet") || name.equals("reversed")) {
            return false;
        }
        boolean reads = isLazy || name.startsWith("forEach") || name.equals("toArray");
        if (is(className, "Unmodifiable")) {
            return reads || name.equals("getOrDefault");
        }
        if (is(className, "Checked")) {
            return !name.equals("getOrDefault") && !name.endsWith("First") && !name.endsWith("Last");
        }
        return is(className, "Synchronized") || (is(className, "SetFromMap") || is(className, "AsLIFOQueue")) && (reads || name.equals("removeIf"));
    }

    private static boolean is(String className, String kind) {
        return className.startsWith(kind, WRAPPER.length());
    }

    @Override
    final Object invoke(Object selected, Object receiver, Object[] arguments) throws Throwable {
        if (selected != this) {
            return super.invoke(selected, receiver, arguments);
        }
        Object wrapped = Hidden.WRAPPED.get(receiver);
        if (!isLazy && Wrappers.isSynchronized(receiver)) {
            return new Locked() {
                @Override
                Object run() {
                    return wrapped == null ? runDefault(receiver, arguments) : dispatch(wrapped, arguments);
                }
            }.holding(receiver);
        }
        if (wrapped == null || is(receiver.getClass().getName(), "Checked") && !TypeCheck.prepare(receiver, name, parameters, arguments)) {
            return runDefault(receiver, arguments);
        }
        return dispatch(wrapped, arguments);
    }
}
