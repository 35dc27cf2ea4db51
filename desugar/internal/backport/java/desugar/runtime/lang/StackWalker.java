package desugar.runtime.lang;

import desugar.backport.GeneratedFrames;
import desugar.backport.Replaces;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Walks the JVM's own walker if there is one, and otherwise a stack trace. The frames that lowering added count as hidden frames. */
@Replaces(java.lang.StackWalker.class)
public final class StackWalker {
    public enum Option { RETAIN_CLASS_REFERENCE, DROP_METHOD_INFO, SHOW_REFLECT_FRAMES, SHOW_HIDDEN_FRAMES }

    public interface StackFrame {
        String getClassName();

        String getMethodName();

        Class<?> getDeclaringClass();

        default MethodType getMethodType() {
            throw new UnsupportedOperationException();
        }

        default String getDescriptor() {
            throw new UnsupportedOperationException();
        }

        int getByteCodeIndex();

        String getFileName();

        int getLineNumber();

        boolean isNativeMethod();

        StackTraceElement toStackTraceElement();
    }

    private static final String OWN_NAME = StackWalker.class.getName();
    private static final Class<?> JDK_CLASS = JdkMethod.classNamed("java.lang.StackWalker");
    private static final StackWalker DEFAULT = new StackWalker(EnumSet.noneOf(Option.class));
    private static final StackWalker FOR_CALLERS = new StackWalker(EnumSet.of(Option.RETAIN_CLASS_REFERENCE));

    private final boolean retainsClasses, dropsMethods, showsReflection, showsHidden;

    private StackWalker(Set<Option> options) {
        retainsClasses = options.contains(Option.RETAIN_CLASS_REFERENCE);
        dropsMethods = options.contains(Option.DROP_METHOD_INFO);
        showsHidden = options.contains(Option.SHOW_HIDDEN_FRAMES);
        showsReflection = showsHidden || options.contains(Option.SHOW_REFLECT_FRAMES);
    }

    public static StackWalker getInstance() {
        return DEFAULT;
    }

    public static StackWalker getInstance(Option option) {
        return getInstance(EnumSet.of(Objects.requireNonNull(option)));
    }

    public static StackWalker getInstance(Set<Option> options) {
        return options.isEmpty() ? DEFAULT : new StackWalker(EnumSet.copyOf(options));
    }

    public static StackWalker getInstance(Set<Option> options, int estimateDepth) {
        if (estimateDepth <= 0) {
            throw new IllegalArgumentException("estimateDepth must be > 0");
        }
        return getInstance(options);
    }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> function) {
        Objects.requireNonNull(function);
        return new Walk<T>(this) {
            @Override
            T visit() {
                return function.apply(StreamSupport.stream(this, false));
            }
        }.run();
    }

    public void forEach(Consumer<? super StackFrame> action) {
        Objects.requireNonNull(action);
        new Walk<Void>(this) {
            @Override
            Void visit() {
                forEachRemaining(action);
                return null;
            }
        }.run();
    }

    public Class<?> getCallerClass() {
        if (!retainsClasses) {
            throw new UnsupportedOperationException("This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        return new Walk<Class<?>>(FOR_CALLERS) {
            @Override
            Class<?> visit() {
                int seen = 0;
                for (Frame frame; (frame = next()) != null;) {
                    if (!frame.getClassName().startsWith("java.lang.invoke.") && ++seen == 2) {
                        return frame.type();
                    }
                }
                throw new IllegalCallerException("no caller frame");
            }
        }.run();
    }

    private static boolean isOwn(String className) {
        return className.startsWith(OWN_NAME);
    }

    private static boolean isReflection(String className) {
        return className.equals("java.lang.reflect.Method") || className.equals("java.lang.reflect.Constructor")
                || className.contains("Accessor") && (className.startsWith("sun.reflect.") || className.startsWith("jdk.internal.reflect."));
    }

    /** One walk, which gives the frames that its walker shows, and only while {@link #visit} runs. */
    private abstract static class Walk<T> implements Spliterator<StackFrame>, Function<Stream<?>, T> {
        private final StackWalker walker;
        private final Thread thread = Thread.currentThread();
        private Iterator<?> frames;
        private Frame callee;
        private boolean hasPassedEntry, hasPassedNestedWalk = true;

        Walk(StackWalker walker) {
            this.walker = walker;
        }

        abstract T visit();

        @SuppressWarnings("unchecked")
        final T run() {
            try {
                if (JDK_CLASS != null) {
                    return (T) JdkFrame.WALK.call(walker.showsHidden ? JdkFrame.WALKER_OF_ALL : JdkFrame.WALKER, this);
                }
                frames = new Trace(walker);
                return visit();
            } finally {
                frames = null;
            }
        }

        @Override
        public final T apply(Stream<?> jdkFrames) {
            frames = jdkFrames.iterator();
            return visit();
        }

        final Frame next() {
            if (thread != Thread.currentThread()) {
                throw new IllegalStateException("Invalid thread walking this stack stream: " + Thread.currentThread().getName() + " " + thread.getName());
            } else if (frames == null) {
                throw new IllegalStateException("This stack stream is not valid for walking.");
            }
            while (frames.hasNext()) {
                Frame frame = JDK_CLASS == null ? (Frame) frames.next() : new JdkFrame(walker, frames.next());
                if (shows(frame)) {
                    return callee = frame;
                }
            }
            return null;
        }

        private boolean shows(Frame frame) {
            String name = frame.getClassName();
            // This class reaches the JDK's walker by reflection, whose frames lie between the two.
            if (isOwn(name)) {
                hasPassedEntry = hasPassedNestedWalk = true;
                return false;
            } else if (name.equals("java.lang.StackWalker")) {
                hasPassedNestedWalk = false;
            }
            return hasPassedEntry && hasPassedNestedWalk
                    && (walker.showsHidden || (walker.showsReflection || !isReflection(name)) && !frame.isGenerated(callee));
        }

        @Override
        public final boolean tryAdvance(Consumer<? super StackFrame> action) {
            Frame frame = next();
            if (frame != null) {
                action.accept(frame);
            }
            return frame != null;
        }

        @Override
        public final Spliterator<StackFrame> trySplit() {
            return null;
        }

        @Override
        public final long estimateSize() {
            return Long.MAX_VALUE;
        }

        @Override
        public final int characteristics() {
            return ORDERED | IMMUTABLE;
        }
    }

    /** Gives out what its walker's options allow. */
    private abstract static class Frame implements StackFrame {
        private final StackWalker walker;

        Frame(StackWalker walker) {
            this.walker = walker;
        }

        abstract StackTraceElement element();

        abstract Class<?> type();

        /** Returns null if it cannot be found out. */
        abstract String descriptor();

        abstract int byteCodeIndex();

        String methodName() {
            return element().getMethodName();
        }

        final boolean isGenerated(Frame callee) {
            return GeneratedFrames.mayBeGenerated(getClassName(), methodName()) && GeneratedFrames.isGenerated(element(), callee == null ? null : callee.element());
        }

        private void requireClass() {
            if (!walker.retainsClasses) {
                throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
            }
        }

        private void requireMethod() {
            if (walker.dropsMethods) {
                throw new UnsupportedOperationException();
            }
        }

        @Override
        public final Class<?> getDeclaringClass() {
            requireClass();
            return type();
        }

        @Override
        public final String getMethodName() {
            requireMethod();
            return GeneratedFrames.originalName(methodName());
        }

        @Override
        public final MethodType getMethodType() {
            String descriptor = getDescriptor();
            requireClass();
            return MethodType.fromMethodDescriptorString(descriptor, type().getClassLoader());
        }

        @Override
        public final String getDescriptor() {
            requireMethod();
            String descriptor = descriptor();
            if (descriptor == null) {
                throw new UnsupportedOperationException("This JVM does not tell which method is " + element());
            }
            return descriptor;
        }

        @Override
        public final int getByteCodeIndex() {
            return isNativeMethod() ? -1 : byteCodeIndex();
        }

        @Override
        public final String getFileName() {
            return toStackTraceElement().getFileName();
        }

        @Override
        public final int getLineNumber() {
            return toStackTraceElement().getLineNumber();
        }

        @Override
        public final boolean isNativeMethod() {
            return toStackTraceElement().isNativeMethod();
        }

        @Override
        public final StackTraceElement toStackTraceElement() {
            requireMethod();
            return GeneratedFrames.original(element());
        }

        @Override
        public final String toString() {
            return walker.dropsMethods ? getClassName() + " " : toStackTraceElement().toString();
        }
    }

    private static final class JdkFrame extends Frame {
        static final Object WALKER = walkerWith("SHOW_REFLECT_FRAMES"), WALKER_OF_ALL = walkerWith("SHOW_HIDDEN_FRAMES");
        static final JdkMethod WALK = new JdkMethod(JDK_CLASS, "walk", Function.class);

        private static final Class<?> TYPE = JdkMethod.classNamed("java.lang.StackWalker$StackFrame");
        private static final JdkMethod CLASS = new JdkMethod(TYPE, "getDeclaringClass"), NAME = new JdkMethod(TYPE, "getMethodName"),
                DESCRIPTOR = new JdkMethod(TYPE, "getDescriptor"), INDEX = new JdkMethod(TYPE, "getByteCodeIndex"),
                ELEMENT = new JdkMethod(TYPE, "toStackTraceElement");

        private final Object frame;
        private final Class<?> type;

        JdkFrame(StackWalker walker, Object frame) {
            super(walker);
            this.frame = frame;
            type = (Class<?>) CLASS.call(frame);
        }

        private static Object walkerWith(String shown) {
            Set<Object> options = new HashSet<>();
            for (Object option : JdkMethod.classNamed("java.lang.StackWalker$Option").getEnumConstants()) {
                if (option.toString().equals(shown) || option.toString().equals("RETAIN_CLASS_REFERENCE")) {
                    options.add(option);
                }
            }
            return new JdkMethod(JDK_CLASS, "getInstance", Set.class).call(null, options);
        }

        @Override
        public String getClassName() {
            return type.getName();
        }

        @Override
        Class<?> type() {
            return type;
        }

        @Override
        String methodName() {
            return (String) NAME.call(frame);
        }

        @Override
        StackTraceElement element() {
            return (StackTraceElement) ELEMENT.call(frame);
        }

        @Override
        String descriptor() {
            return DESCRIPTOR.exists() ? (String) DESCRIPTOR.call(frame) : null;
        }

        @Override
        int byteCodeIndex() {
            return (Integer) INDEX.call(frame);
        }
    }

    /** The stack of Java 8. It comes from a Throwable, and from a thread dump where that leaves out frames. */
    private static final class Trace implements Iterator<Frame> {
        /** This is the default of -XX:MaxJavaStackTraceDepth. */
        private static final int DEEPEST_THROWABLE = 1024;

        private final StackWalker walker;
        private final StackTraceElement[] thrown, elements;
        private final Backtrace backtrace;
        private final Class<?>[] context;
        private int inThrown, inElements, inContext;

        Trace(StackWalker walker) {
            this.walker = walker;
            Throwable throwable = new Throwable();
            thrown = throwable.getStackTrace();
            backtrace = Backtrace.of(throwable);
            boolean isComplete = !walker.showsHidden && thrown.length > 0 && thrown.length != DEEPEST_THROWABLE;
            elements = isComplete ? thrown : dump();
            context = isComplete && backtrace != null ? null : new ClassContext().classes();
            while (inElements < elements.length && !isOwn(elements[inElements].getClassName())) {
                inElements++; // These frames made the dump.
            }
        }

        /** The public method dumps all threads, which takes long if there are many. */
        private static StackTraceElement[] dump() {
            try {
                Method dump = Thread.class.getDeclaredMethod("dumpThreads", Thread[].class);
                dump.setAccessible(true);
                return ((StackTraceElement[][]) dump.invoke(null, (Object) new Thread[] {Thread.currentThread()}))[0];
            } catch (ReflectiveOperationException | RuntimeException otherJvm) {
                return Thread.getAllStackTraces().get(Thread.currentThread());
            }
        }

        @Override
        public boolean hasNext() {
            while (elements != thrown && !walker.showsHidden && inElements < elements.length && isHidden(elements[inElements].getClassName())) {
                inElements++;
            }
            return inElements < elements.length;
        }

        private static boolean isHidden(String className) {
            return className.indexOf('/') >= 0 || className.startsWith("java.lang.invoke.LambdaForm");
        }

        @Override
        public Frame next() {
            StackTraceElement element = elements[inElements++];
            // The two traces were taken at different places in this class, so they are matched only from its caller on.
            int position = -1;
            if (elements == thrown) {
                position = inElements - 1;
            } else if (!isOwn(element.getClassName())) {
                while (inThrown < thrown.length && isOwn(thrown[inThrown].getClassName())) {
                    inThrown++;
                }
                position = inThrown < thrown.length && thrown[inThrown].equals(element) ? inThrown++ : -1;
            }
            Class<?> type = context == null ? null : classOf(element);
            return new TracedFrame(walker, element, type, position < 0 ? null : backtrace, position);
        }

        /** The class context leaves out native methods and reflection. The class of such a frame is found by its name. */
        private Class<?> classOf(StackTraceElement element) {
            String name = element.getClassName();
            if (!element.isNativeMethod() && !isReflection(name) && !isOwn(name) && !name.startsWith("java.lang.invoke.")) {
                for (int i = inContext; i < context.length; i++) {
                    if (context[i].getName().equals(name)) {
                        inContext = i + 1;
                        return context[i];
                    }
                }
            }
            try {
                return Class.forName(name, false, inContext < context.length ? context[inContext].getClassLoader() : null);
            } catch (ClassNotFoundException generatedByTheJvm) {
                return null;
            }
        }
    }

    /** Before Java 9 only a security manager may see the classes on the stack. This one is never installed. */
    @SuppressWarnings("removal")
    private static final class ClassContext extends SecurityManager {
        Class<?>[] classes() {
            return getClassContext();
        }
    }

    private static final class TracedFrame extends Frame {
        private final StackTraceElement element;
        private final Class<?> type;
        private final Backtrace backtrace;
        private final int position;

        TracedFrame(StackWalker walker, StackTraceElement element, Class<?> type, Backtrace backtrace, int position) {
            super(walker);
            this.element = element;
            this.type = type;
            this.backtrace = backtrace;
            this.position = position;
        }

        @Override
        public String getClassName() {
            return element.getClassName();
        }

        @Override
        StackTraceElement element() {
            return element;
        }

        @Override
        Class<?> type() {
            if (backtrace == null && type == null) {
                throw new UnsupportedOperationException("This JVM does not tell the class of " + element);
            }
            return backtrace == null ? type : (Class<?>) backtrace.get(Backtrace.CLASSES, position);
        }

        @Override
        int byteCodeIndex() {
            return backtrace == null ? -1 : (Integer) backtrace.get(Backtrace.INDEXES, position) >>> 16;
        }

        @Override
        String descriptor() {
            String name = element.getMethodName();
            if (name.equals("<clinit>")) {
                return "()V";
            }
            List<Executable> candidates = new ArrayList<>();
            try {
                Collections.addAll(candidates, name.equals("<init>") ? type().getDeclaredConstructors() : type().getDeclaredMethods());
            } catch (LinkageError | UnsupportedOperationException someTypeIsMissing) {
                return null;
            }
            candidates.removeIf(m -> m instanceof Method && !m.getName().equals(name));
            if (candidates.size() > 1 && backtrace != null) {
                int slot = (Short) backtrace.get(Backtrace.METHODS, position) & 0xffff;
                candidates.removeIf(m -> Backtrace.slotOf(m) != slot);
            }
            if (candidates.size() != 1) {
                return null;
            }
            Executable m = candidates.get(0);
            return MethodType.methodType(m instanceof Method ? ((Method) m).getReturnType() : void.class, m.getParameterTypes()).toMethodDescriptorString();
        }
    }

    /**
     * What HotSpot 8 keeps in a Throwable: a linked list of chunks, each with parallel arrays of the methods' slots,
     * the byte code indexes and the classes. Nothing else tells apart the overloads of a method on the stack.
     */
    private static final class Backtrace {
        static final int METHODS = 0, INDEXES = 1, CLASSES = 2;

        private static final MethodHandle GETTER = getter();

        private final Object[] first;

        private Backtrace(Object[] first) {
            this.first = first;
        }

        /** Reflection does not show the field, but a method handle finds it. */
        private static MethodHandle getter() {
            try {
                Field trusted = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
                trusted.setAccessible(true);
                return ((MethodHandles.Lookup) trusted.get(null)).findGetter(Throwable.class, "backtrace", Object.class);
            } catch (ReflectiveOperationException | RuntimeException otherJvm) {
                return null;
            }
        }

        /** Returns null on a JVM that keeps something else. */
        static Backtrace of(Throwable throwable) {
            try {
                Object[] chunk = (Object[]) (Object) GETTER.invokeExact(throwable);
                boolean isKnown = chunk[METHODS] instanceof short[] && chunk[INDEXES] instanceof int[] && ((Object[]) chunk[CLASSES])[0] == Trace.class;
                return isKnown ? new Backtrace(chunk) : null;
            } catch (Throwable otherJvm) {
                return null;
            }
        }

        Object get(int array, int position) {
            Object[] chunk = first;
            int size = ((Object[]) chunk[CLASSES]).length;
            for (; position >= size; position -= size) {
                chunk = (Object[]) chunk[chunk.length - 1];
            }
            return Array.get(chunk[array], position);
        }

        static int slotOf(Executable method) {
            try {
                Field slot = method.getClass().getDeclaredField("slot");
                slot.setAccessible(true);
                return slot.getInt(method);
            } catch (ReflectiveOperationException | RuntimeException closed) {
                return -1;
            }
        }
    }
}
