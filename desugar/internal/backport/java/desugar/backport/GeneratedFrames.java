package desugar.backport;

/** Recognises the stack frames of code that lowering added, by the names that never change. */
@Backports
public final class GeneratedFrames {
    /** Rules out most frames without their line numbers, which the JVM takes time to find. */
    public static boolean mayBeGenerated(String className, String method) {
        return isShared(className) || isEntry(method) || isHelper(className, method);
    }

    /**
     * Generated code has no line numbers, which tells it from a compiler's code with a similar name.
     * The callee is the nearest frame above this one that is shown, or null.
     */
    public static boolean isGenerated(StackTraceElement frame, StackTraceElement callee) {
        String className = frame.getClassName();
        if (isShared(className) || frame.getLineNumber() != -1) {
            return isShared(className);
        } else if (isEntry(frame.getMethodName()) && callee != null && callee.getClassName().equals(className)) {
            return callee.getLineNumber() >= 0;
        }
        return isHelper(className, frame.getMethodName());
    }

    /** Gives an instance main method the name that it was compiled with. */
    public static String originalName(String method) {
        return method.equals("main$instance") ? "main" : method;
    }

    public static StackTraceElement original(StackTraceElement e) {
        String name = originalName(e.getMethodName());
        return name.equals(e.getMethodName()) ? e : new StackTraceElement(e.getClassName(), name, e.getFileName(), e.getLineNumber());
    }

    private static boolean isShared(String className) {
        return className.startsWith("desugar.runtime.") || className.contains("$Backport$");
    }

    /** A static main method may only start an instance main method, and a constructor may be the accessor for another. */
    private static boolean isEntry(String method) {
        return method.equals("main") || method.equals("<init>");
    }

    /** A helper is called {@code word$}, {@code word$$2} or the like. The JVM's own lambda classes have a slash in their names. */
    private static boolean isHelper(String className, String method) {
        if (className.contains("$$Lambda$") && className.indexOf('/') < 0 || className.contains("$$Constant$")) {
            return true;
        }
        int end = method.indexOf('$') + 1;
        return end > 1 && !method.startsWith("lambda$") && (end == method.length() || method.charAt(end) == '$' || method.startsWith("backport$")
                || method.startsWith("late$") || method.startsWith("access$") && method.indexOf('$', end) > 0);
    }
}
