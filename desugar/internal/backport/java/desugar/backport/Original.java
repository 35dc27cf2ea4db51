package desugar.backport;

/** Selects the JDK's own method where the receiver's class overrides it, if a method handle can reach it. */
final class Original extends Overrides {
    static final Original GET = new Original("get", Object.class, Object.class);
    static final Original CONTAINS_KEY = new Original("containsKey", boolean.class, Object.class);
    static final Original PUT = new Original("put", Object.class, Object.class, Object.class);
    static final Original REMOVE_KEY = new Original("remove", Object.class, Object.class);
    static final Original ADD = new Original("add", boolean.class, Object.class);
    static final Original REMOVE = new Original("remove", boolean.class, Object.class);
    static final Original SET = new Original("set", Object.class, int.class, Object.class);

    Original(String name, Class<?> result, Class<?>... parameters) {
        super(Object.class, name, result, parameters);
    }

    /** Throws whatever the method throws. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> Object call(Object selected, Object receiver, Object... arguments) throws T {
        try {
            return invoke(selected, receiver, arguments);
        } catch (Throwable thrown) {
            throw (T) thrown;
        }
    }

    @Override
    Object search(Class<?> type) {
        if (!mayOverride(type)) {
            return NONE;
        }
        while (!isOfTheJdk(type.getSuperclass())) {
            type = type.getSuperclass();
        }
        try {
            Object lookup = lookupIn(type);
            return lookup.getClass().getMethod("findSpecial", Class.class, String.class, invokeClass("MethodType"), Class.class)
                    .invoke(lookup, type.getSuperclass(), name, signature(), type);
        } catch (Exception closedOrBeforeJava7) {
            return NONE;
        }
    }

    private boolean mayOverride(Class<?> type) {
        try {
            return !isOfTheJdk(methodOf(type).getDeclaringClass());
        } catch (NoClassDefFoundError someMethodNamesAMissingType) {
            return true;
        }
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }
}
