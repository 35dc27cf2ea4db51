package desugar.backport;

import java.lang.StackWalker.StackFrame;
import java.lang.invoke.MethodType;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The JVM's walker would show the frames that lowering added, whichever releases it went between. */
@Backports
@Changed(in = {10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25}, of = StackWalker.class, onAndroid = 0)
final class StackWalkerChanges {
    public static <T> T walk(StackWalker self, Function<? super Stream<StackFrame>, ? extends T> function) {
        Objects.requireNonNull(function);
        return self.walk(frames -> function.apply(frames.filter(new Shown()).map(Renamed::ifNeeded)));
    }

    public static void forEach(StackWalker self, Consumer<? super StackFrame> action) {
        Objects.requireNonNull(action);
        walk(self, frames -> {
            frames.forEach(action);
            return null;
        });
    }

    public static Class<?> getCallerClass(StackWalker self) {
        self.getCallerClass(); // This fails if the walker may not give classes.
        return walk(Shown.FOR_CALLERS, frames -> frames.filter(frame -> !frame.getClassName().startsWith("java.lang.invoke.")).skip(1).findFirst())
                .orElseThrow(() -> new IllegalCallerException("no caller frame")).getDeclaringClass();
    }

    static final class Shown implements Predicate<StackFrame> {
        static final StackWalker FOR_CALLERS = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

        private StackFrame callee;

        @Override
        public boolean test(StackFrame frame) {
            try {
                if (GeneratedFrames.mayBeGenerated(frame.getClassName(), frame.getMethodName())
                        && GeneratedFrames.isGenerated(frame.toStackTraceElement(), callee == null ? null : callee.toStackTraceElement())) {
                    return false;
                }
            } catch (UnsupportedOperationException withoutMethodInfo) {
                return !GeneratedFrames.mayBeGenerated(frame.getClassName(), "");
            }
            callee = frame;
            return true;
        }
    }

    static final class Renamed implements StackFrame {
        private final StackFrame frame;

        private Renamed(StackFrame frame) {
            this.frame = frame;
        }

        static StackFrame ifNeeded(StackFrame frame) {
            try {
                return GeneratedFrames.originalName(frame.getMethodName()).equals(frame.getMethodName()) ? frame : new Renamed(frame);
            } catch (UnsupportedOperationException withoutMethodInfo) {
                return frame;
            }
        }

        @Override
        public String getClassName() {
            return frame.getClassName();
        }

        @Override
        public String getMethodName() {
            return GeneratedFrames.originalName(frame.getMethodName());
        }

        @Override
        public Class<?> getDeclaringClass() {
            return frame.getDeclaringClass();
        }

        @Override
        public MethodType getMethodType() {
            return MethodType.fromMethodDescriptorString(getDescriptor(), getDeclaringClass().getClassLoader());
        }

        @Override
        public String getDescriptor() {
            return "([Ljava/lang/String;)V";
        }

        @Override
        public int getByteCodeIndex() {
            return frame.getByteCodeIndex();
        }

        @Override
        public String getFileName() {
            return frame.getFileName();
        }

        @Override
        public int getLineNumber() {
            return frame.getLineNumber();
        }

        @Override
        public boolean isNativeMethod() {
            return frame.isNativeMethod();
        }

        @Override
        public StackTraceElement toStackTraceElement() {
            return GeneratedFrames.original(frame.toStackTraceElement());
        }

        @Override
        public String toString() {
            return toStackTraceElement().toString();
        }
    }
}
