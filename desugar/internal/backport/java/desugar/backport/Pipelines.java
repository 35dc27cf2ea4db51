package desugar.backport;

import java.lang.reflect.Method;
import java.util.function.BooleanSupplier;

/**
 * Looks into Java 8's streams. Pulling one element from a pipeline buffers the whole inner stream of a flatMap, which may be
 * endless. So takeWhile and dropWhile let such a pipeline push, and must then know when the steps after them have had enough.
 */
final class Pipelines {
    private static final String PACKAGE = "java.util.stream.";
    private static final Method CANCELLATION_REQUESTED = cancellationRequested();

    private Pipelines() {
    }

    static boolean hasFlatMap(Object stream) {
        for (Object stage = stream; CANCELLATION_REQUESTED != null && stage != null; stage = Hidden.named("previousStage").get(stage)) {
            Object source = Hidden.named("sourceSpliterator").get(stage);
            // The source may be an earlier takeWhile or dropWhile, whose class differs from package to package.
            if (source instanceof BooleanSupplier && source.getClass().getName().contains("$Backport$") && ((BooleanSupplier) source).getAsBoolean()) {
                return true;
            }
            Method maker = stage.getClass().getName().startsWith(PACKAGE) ? stage.getClass().getEnclosingMethod() : null;
            if (maker != null && maker.getName().startsWith("flatMap")) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether the caller of tryAdvance would go on until the action has had enough. An iterator would not. */
    static boolean isDrivenToTheEnd(Object action) {
        if (!CANCELLATION_REQUESTED.getDeclaringClass().isInstance(action)) {
            return false;
        }
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().startsWith(PACKAGE)) {
                return frame.getMethodName().equals("forEachWithCancel");
            }
        }
        return false;
    }

    static boolean hasHadEnough(Object sink) {
        try {
            return (Boolean) CANCELLATION_REQUESTED.invoke(sink);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns null from Java 9 on, whose streams have these steps themselves and are closed. */
    private static Method cancellationRequested() {
        try {
            Method method = Class.forName(PACKAGE + "Sink").getDeclaredMethod("cancellationRequested");
            if (Jvm.release() != 8) {
                return null;
            }
            method.setAccessible(true);
            return method;
        } catch (Exception closed) {
            return null;
        }
    }
}
