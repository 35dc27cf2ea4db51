package method_handles;

import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.io.*;
import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.*;
import java.util.function.*;

public class Main {
    interface Step { Object run() throws Throwable; }

    static final Lookup LOOKUP = lookup();
    static final List<Object> LOG = new ArrayList<>();

    static void step(String title, Step step) {
        Object result;
        try {
            result = step.run();
        } catch (Throwable e) {
            result = e instanceof LinkageError && !(e instanceof IllegalAccessError || e instanceof ClassFormatError) ? "LinkageError" : e.getClass().getSimpleName();
        }
        System.out.println(title + ": " + result + " " + LOG);
        LOG.clear();
    }

    static Object record(String name, Object result, Object[] arguments) throws Throwable {
        LOG.add(name + Arrays.deepToString(arguments));
        if (result instanceof Throwable e) {
            throw e;
        }
        return result instanceof Iterator<?> results && name.equals("test") ? results.next() : result;
    }

    /** Returns a handle that notes its calls. */
    static MethodHandle spy(String name, Object result, Class<?> returned, Class<?>... parameters) throws Exception {
        MethodHandle record = LOOKUP.findStatic(Main.class, "record", methodType(Object.class, String.class, Object.class, Object[].class));
        return insertArguments(record, 0, name, result).asCollector(Object[].class, parameters.length).asType(methodType(returned, parameters));
    }

    static MethodHandle trueTwice(Class<?>... parameters) throws Exception {
        return spy("test", List.of(true, true, false).iterator(), boolean.class, parameters);
    }

    static String call(MethodHandle h, Object... arguments) throws Throwable {
        LOG.add(h.type());
        return h.isVarargsCollector() + " " + h.invokeWithArguments(arguments);
    }

    static void adapters() throws Exception {
        MethodHandle four = spy("four", "r", String.class, int.class, String.class, String.class, long.class);
        MethodHandle array = spy("array", 1, int.class, int.class, String[].class, long.class);
        MethodHandle asList = LOOKUP.findStatic(Arrays.class, "asList", methodType(List.class, Object[].class));
        for (int i = -1; i <= 4; i++) {
            int at = i;
            step("asSpreader " + at, () -> call(four.asSpreader(at, String[].class, 2), 1, new String[] {"a", "b"}, 2L));
            step("asSpreader of none " + at, () -> four.asSpreader(at, int[].class, 0).type());
            step("asCollector " + at, () -> call(array.asCollector(at, String[].class, 3), 1, "a", "b", "c", 2L));
            step("fold " + at, () -> call(foldArguments(four, at, spy("combine", "c", String.class, String.class)), 1, "a", 2L));
            step("fold of void " + at, () -> call(foldArguments(four, Math.abs(at), spy("combine", null, void.class, String.class)), 1, "a", "b", 2L));
            step("match " + at, () -> dropArgumentsToMatch(four, 2, List.of(byte.class, String.class, long.class, char.class), at).type());
            step("switch " + at, () -> call(tableSwitch(spy("other", 9, int.class, int.class, String.class),
                    spy("0", 0, int.class, int.class, String.class), spy("1", 1, int.class, int.class, String.class), spy("2", 2, int.class, int.class, String.class)), at, "x"));
        }
        for (Class<?> type : List.of(void.class, boolean.class, long.class, double.class, String.class, int[].class, Void.class)) {
            step("zero", () -> call(zero(type)));
            step("empty", () -> call(empty(methodType(type, int.class)), 1));
            step("array", () -> call(arrayLength(type), arrayConstructor(type).invoke(3)));
        }
        step("negative length", () -> arrayConstructor(String[].class).invoke(-1));
        step("no cases", () -> tableSwitch(four));
        step("dropReturn", () -> call(dropReturn(asList), (Object) new Object[0]));
        step("withVarargs", () -> call(asList.withVarargs(false).withVarargs(true), 1, 2));
        step("withVarargs without an array", () -> four.withVarargs(true));
        step("types", () -> four.type().lastParameterType() + " " + methodType(int.class).lastParameterType() + " " + four.type().descriptorString());
        for (Object result : List.of("fine", new IOException())) {
            step("tryFinally", () -> call(tryFinally(spy("try", result, String.class, int.class, long.class), spy("finally", "f", String.class, Throwable.class, String.class, int.class)), 1, 2L));
            step("void tryFinally", () -> call(tryFinally(spy("try", result, void.class, int.class), spy("finally", null, void.class, Exception.class)), 1));
            step("narrow cleanup", () -> call(tryFinally(spy("try", result, void.class), spy("finally", null, void.class, Error.class))));
            step("failing cleanup", () -> call(tryFinally(spy("try", result, void.class), spy("finally", new EOFException(), void.class, Throwable.class))));
        }
        step("wrong cleanup", () -> tryFinally(four, spy("finally", "f", String.class, Throwable.class, int.class)));
    }

    static void loops() {
        step("loop", () -> call(loop(new MethodHandle[] {spy("init", 1, int.class, String.class), spy("step", 2, int.class, int.class, long.class)}, new MethodHandle[0],
                new MethodHandle[] {null, spy("void", null, void.class)},
                new MethodHandle[] {null, spy("step2", 3L, long.class), trueTwice(int.class), spy("finish", "end", String.class, int.class, long.class, String.class, char.class)}), "s", 'c'));
        step("no predicate", () -> loop(new MethodHandle[] {zero(int.class)}));
        step("no clauses", () -> loop());
        step("other parameters", () -> loop(new MethodHandle[] {spy("init", 1, int.class, String.class), null, trueTwice(int.class, int.class)}));
        step("while", () -> call(whileLoop(spy("init", "i", String.class), trueTwice(String.class), spy("body", "b", String.class, String.class, int.class)), 7));
        step("do", () -> call(doWhileLoop(null, spy("body", 4L, long.class, long.class), trueTwice())));
        step("void while", () -> call(whileLoop(null, trueTwice(int.class), spy("body", null, void.class, int.class)), 7));
        step("wrong while", () -> whileLoop(zero(int.class), trueTwice(), spy("body", 4L, long.class, long.class)));
        step("counted", () -> call(countedLoop(spy("count", 2, int.class, char.class), spy("init", "i", String.class), spy("body", "b", String.class, String.class, int.class)), 'c'));
        step("range", () -> call(countedLoop(spy("start", 3, int.class), spy("end", 5, int.class), null, spy("body", null, void.class, int.class, String.class)), "s"));
        step("empty range", () -> call(countedLoop(constant(int.class, 3), constant(int.class, -5), null, spy("body", 1, int.class, int.class, int.class))));
        step("no counter", () -> countedLoop(zero(int.class), null, spy("body", null, void.class)));
        step("iterated", () -> call(iteratedLoop(null, spy("init", 0, int.class), spy("body", 1, int.class, int.class, String.class)), List.of("a", "b")));
        step("iterator", () -> call(iteratedLoop(spy("iterator", List.of(1, 2).iterator(), Iterator.class, char.class), null, spy("body", null, void.class, long.class)), 'c'));
        step("no iterable", () -> iteratedLoop(null, null, spy("body", null, void.class, long.class, int.class)));
    }

    static void lookups() {
        step("privateLookupIn", () -> privateLookupIn(Other.class, LOOKUP).findStaticGetter(Other.class, "secret", String.class).invoke());
        step("of an array", () -> privateLookupIn(int[].class, LOOKUP));
        step("without the right", () -> privateLookupIn(Other.class, publicLookup()));
        for (int mode : new int[] {Lookup.PUBLIC, Lookup.PRIVATE, Lookup.PROTECTED, Lookup.PACKAGE, Lookup.MODULE, Lookup.UNCONDITIONAL, 3, 0}) {
            step("drop " + mode, () -> (LOOKUP.dropLookupMode(mode).lookupModes() & 15) + " " + LOOKUP.dropLookupMode(mode).hasFullPrivilegeAccess());
            step("then access", () -> LOOKUP.dropLookupMode(mode).accessClass(Other[].class));
        }
        step("modes", () -> (LOOKUP.lookupModes() & ~Lookup.ORIGINAL) + " " + (publicLookup().lookupModes() & ~Lookup.PUBLIC));
        step("previous", () -> LOOKUP.previousLookupClass());
        step("findClass", () -> LOOKUP.findClass("method_handles.Late"));
        step("ensureInitialized", () -> LOOKUP.ensureInitialized(Late.class));
        step("of a primitive", () -> LOOKUP.ensureInitialized(int.class));
        step("absent", () -> LOOKUP.findClass("absent.Class"));
        step("closed", () -> LOOKUP.findClass("java.lang.AbstractStringBuilder"));
        step("explicitCast", () -> ConstantBootstraps.explicitCast(LOOKUP, "_", byte.class, 300));
        step("getStaticFinal", () -> ConstantBootstraps.getStaticFinal(LOOKUP, "MAX_VALUE", short.class));
        step("primitiveClass", () -> ConstantBootstraps.primitiveClass(LOOKUP, "J", Class.class));
    }

    static void concatenation() {
        MethodType type = methodType(CharSequence.class, char.class, Object.class, long.class);
        step("concat", () -> call(StringConcatFactory.makeConcat(LOOKUP, "_", type).getTarget(), 'c', null, 3));
        for (String recipe : List.of("<\1\2\1\1>", "\1\1\1", "\2\1", "\2\2\1\1\1")) {
            step("recipe", () -> call(StringConcatFactory.makeConcatWithConstants(LOOKUP, "_", type, recipe, 7).getTarget(), 'c', "s", 3));
        }
        step("no String", () -> StringConcatFactory.makeConcat(LOOKUP, "_", methodType(int.class)));
        step("without the right", () -> StringConcatFactory.makeConcat(publicLookup(), "_", type));
    }

    static byte[] bytesOf(String name) throws IOException {
        try (InputStream in = Main.class.getResourceAsStream(name + ".class")) {
            return in.readAllBytes();
        }
    }

    static void definitions() {
        step("without the right", () -> publicLookup().defineClass(bytesOf("Defined")));
        step("another package", () -> LOOKUP.defineClass(bytesOf("/java/util/Stack")));
        step("no class file", () -> LOOKUP.defineClass(new byte[9]));
        step("defineClass", () -> LOOKUP.defineClass(bytesOf("Defined")) == Class.forName("method_handles.Defined"));
        step("twice", () -> LOOKUP.defineClass(bytesOf("Defined")));
        for (ClassOption[] options : new ClassOption[][] {{}, {ClassOption.NESTMATE, ClassOption.STRONG}}) {
            step("hidden", () -> {
                Lookup hidden = LOOKUP.defineHiddenClassWithClassData(bytesOf("Template"), List.of("data", 2), options.length > 0, options);
                LOG.add("defined");
                Class<?> type = hidden.lookupClass();
                return type.isHidden() + " " + type.getName().startsWith("method_handles.Template/") + " " + hidden.findStatic(type, "data", methodType(Object.class)).invoke();
            });
        }
        step("without data", () -> classData(LOOKUP.defineHiddenClass(bytesOf("Template"), false), "_", Object.class));
        step("by name", () -> Class.forName(LOOKUP.defineHiddenClass(bytesOf("Template"), false).lookupClass().getName()));
        step("no full access", () -> LOOKUP.dropLookupMode(Lookup.PRIVATE).defineHiddenClass(bytesOf("Template"), false));
        step("isHidden", () -> Main.class.isHidden() + " " + int[].class.isHidden() + " " + classData(LOOKUP, "_", String.class));
    }

    public interface Greeter {
        default String greet(long times, String... names) throws IOException {
            if (times < 0) {
                throw times == -1 ? new IOException() : (IOException) (Object) "";
            }
            return times + Arrays.toString(names);
        }

        String name();
    }

    interface Louder extends Greeter {
        default String greet(long times, String... names) {
            return "LOUD";
        }
    }

    static void defaults() throws Exception {
        InvocationHandler handler = (proxy, method, arguments) -> method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, arguments) : "handled";
        Greeter greeter = (Greeter) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Greeter.class, Function.class}, handler);
        Greeter louder = (Greeter) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Louder.class}, handler);
        Method greet = Greeter.class.getMethod("greet", long.class, String[].class);
        step("default", () -> greeter.greet(2, "a", "b") + louder.greet(1));
        step("of the JDK", () -> ((Function<?, ?>) greeter).andThen(o -> o + "!").apply(null));
        step("its exception", () -> greeter.greet(-1));
        step("its own failed cast", () -> greeter.greet(-2));
        step("widened", () -> InvocationHandler.invokeDefault(greeter, greet, 1, null));
        step("wrong argument", () -> InvocationHandler.invokeDefault(greeter, greet, "1", null));
        step("null for a long", () -> InvocationHandler.invokeDefault(greeter, greet, null, null));
        step("too few", () -> InvocationHandler.invokeDefault(greeter, greet, (Object[]) null));
        step("overridden", () -> InvocationHandler.invokeDefault(louder, greet, 1, null));
        step("abstract", () -> InvocationHandler.invokeDefault(greeter, Greeter.class.getMethod("name")));
        step("not implemented", () -> InvocationHandler.invokeDefault(greeter, Comparator.class.getMethod("reversed")));
        step("findSpecial", () -> LOOKUP.findSpecial(Greeter.class, "greet", methodType(String.class, long.class, String[].class), Greeter.class).invoke(louder, 3, "a"));
        step("unreflectSpecial", () -> LOOKUP.unreflectSpecial(greet, Greeter.class).invoke(louder, 3, "a"));
        step("special call of a class", () -> LOOKUP.findSpecial(Object.class, "toString", methodType(String.class), Other.class));
        step("no proxy", () -> InvocationHandler.invokeDefault("text", greet, 1, null));
    }

    public static void main(String[] args) throws Exception {
        adapters();
        loops();
        lookups();
        concatenation();
        definitions();
        defaults();
    }
}

class Other {
    private static String secret = "secret";
}

class Late {
    static { Main.LOG.add("Late is initialised"); }
}

class Defined {}

class Template {
    static { Main.LOG.add("Template is initialised"); }

    private static Object data() throws IllegalAccessException {
        return classData(lookup(), "_", List.class).toString().concat(classDataAt(lookup(), "_", long.class, 1).toString());
    }
}
