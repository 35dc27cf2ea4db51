package stack_walker;

import static java.lang.StackWalker.Option.*;

import java.lang.StackWalker.StackFrame;
import java.lang.invoke.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static final StackWalker CLASSES = StackWalker.getInstance(RETAIN_CLASS_REFERENCE);

    static List<String> trace(StackWalker walker) {
        return walker.walk(frames -> frames.map(f -> f.getClassName() + "." + f.getMethodName() + ":" + f.getLineNumber()).toList());
    }

    static class Inner {
        final Object seen;

        private Inner() {
            seen = trace(CLASSES) + " " + CLASSES.getCallerClass();
        }

        private static Object caller() {
            return CLASSES.getCallerClass();
        }

        private Object frames() {
            return trace(CLASSES);
        }

        public static Object open() {
            return CLASSES.getCallerClass();
        }

        @Override
        public String toString() {
            return trace(CLASSES).stream().filter(frame -> frame.startsWith("stack_walker") && !frame.contains("Box")).toList().toString();
        }
    }

    static Object overloaded(int depth) {
        return depth == 0 ? overloaded("x", 1L) : overloaded(depth - 1);
    }

    static String overloaded(String text, long number) {
        return CLASSES.walk(frames -> frames.map(f -> f.getDeclaringClass().getSimpleName() + f.getDescriptor() + f.getMethodType()).limit(40).toList()).toString();
    }

    static Object deep(int depth) {
        Supplier<Object> next = () -> deep(depth - 1);
        return depth > 0 ? next.get() : CLASSES.walk(frames -> frames.collect(Collectors.groupingBy(f -> f.getDeclaringClass().getName(), Collectors.counting())));
    }

    public static Object reflected(StackWalker walker) {
        return walker.walk(frames -> frames.map(StackFrame::getClassName).filter(name -> !name.contains("Accessor")).toList());
    }

    static Object top(StackWalker walker, Function<StackFrame, Object> part) {
        return part.apply(walker.walk(Stream::findFirst).get());
    }

    void main(String[] args) throws Exception {
        show("plain", () -> trace(StackWalker.getInstance()));
        show("accessor", () -> new Inner().frames());
        show("constructor", () -> new Inner().seen);
        show("reference to a nestmate", new Inner()::frames);
        show("caller", () -> Inner.caller());
        show("caller by reference", Inner::caller);
        show("caller by reflection", () -> Inner.class.getMethod("open").invoke(null));
        show("caller by handle", () -> (Object) MethodHandles.lookup().findStatic(Inner.class, "open", MethodType.methodType(Object.class)).invokeExact());
        show("no caller access", () -> StackWalker.getInstance().getCallerClass());
        System.out.println("no caller: " + noCaller());
        try {
            System.out.println(CLASSES.getCallerClass());
        } catch (IllegalCallerException e) {
            System.out.println("main has no caller");
        }
        show("concatenation", () -> "in " + new Inner());
        show("backport", () -> Optional.empty().or(() -> Optional.of(trace(CLASSES).stream().filter(f -> !f.startsWith("java.")).toList())));
        show("overloads", () -> overloaded(35));
        show("deep", () -> deep(700));
        show("deep in a thread", () -> CompletableFuture.supplyAsync(() -> deep(700), task -> new Thread(task).start()).thenApply(counts -> ((Map<?, ?>) counts).get("stack_walker.Main")).get());
        for (var options : List.of(Set.<StackWalker.Option>of(), Set.of(SHOW_REFLECT_FRAMES))) {
            show("reflection " + options, () -> Main.class.getMethod("reflected", StackWalker.class).invoke(null, StackWalker.getInstance(options, 2)));
        }
        show("hidden", () -> trace(StackWalker.getInstance(SHOW_HIDDEN_FRAMES)).stream().map(f -> f.replaceAll("Lambda.*", "Lambda")).limit(4).toList());
        show("nested", () -> CLASSES.walk(outer -> trace(CLASSES).stream().filter(f -> !f.startsWith("java.lang.Stack")).toList()));
        List<Function<StackFrame, Object>> parts = List.of(StackFrame::getClassName, StackFrame::getMethodName, StackFrame::getDeclaringClass,
                StackFrame::getMethodType, StackFrame::getFileName, StackFrame::getLineNumber, StackFrame::isNativeMethod,
                StackFrame::getByteCodeIndex, StackFrame::toStackTraceElement, StackFrame::toString);
        for (var part : parts) {
            show("with classes", () -> top(CLASSES, part));
            show("without", () -> top(StackWalker.getInstance(), part));
        }
        show("for each", () -> {
            List<String> names = new ArrayList<>();
            CLASSES.forEach(frame -> names.add(frame.getMethodName()));
            return names;
        });
        show("closed", () -> CLASSES.walk(frames -> frames).count());
        show("other thread", () -> CLASSES.walk(frames -> CompletableFuture.supplyAsync(frames::count, task -> new Thread(task).start())
                .handle((count, e) -> e.getCause().getClass()).join()));
        show("thrown", () -> CLASSES.walk(frames -> { throw new ArithmeticException("mine"); }));
        show("null function", () -> CLASSES.walk(null));
        show("null option", () -> StackWalker.getInstance((StackWalker.Option) null));
        show("null in options", () -> StackWalker.getInstance(Collections.singleton(null)));
        show("depth", () -> StackWalker.getInstance(Set.of(), 0));
    }

    static Object noCaller() throws Exception {
        List<Object> seen = new ArrayList<>();
        Thread thread = new Thread() {
            @Override
            public void run() {
                try {
                    seen.add(CLASSES.getCallerClass());
                } catch (IllegalCallerException e) {
                    seen.add("none");
                }
            }
        };
        thread.start();
        thread.join();
        return seen;
    }

    interface Step {
        Object run() throws Throwable;
    }

    static void show(String name, Step step) {
        try {
            System.out.println(name + ": " + step.run());
        } catch (Throwable e) {
            System.out.println(name + ": " + e.getClass().getSimpleName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
        }
    }
}
