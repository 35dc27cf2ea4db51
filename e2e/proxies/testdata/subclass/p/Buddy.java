package p;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import net.bytebuddy.dynamic.scaffold.subclass.ConstructorStrategy;
import net.bytebuddy.implementation.InvocationHandlerAdapter;
import net.bytebuddy.matcher.ElementMatchers;

/**
 * Drives generated subclasses and Byte Buddy's alike, and prints where they differ.
 * Each line of the file args[0] has a generated class, its superclass and its interfaces.
 */
public class Buddy {
    static final Object FITTING = new Object();
    static List<Object> seen;
    static Object answer = FITTING;
    static int calls;

    static Object handle(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("finalize") && Thread.currentThread().isDaemon()) return null;
        seen.add(method + (method.getName().equals("setSeed") ? "" : Arrays.deepToString(arguments)));
        if (answer instanceof Throwable thrown) throw thrown;
        return answer == FITTING ? sample(method.getReturnType()) : answer;
    }

    static Object sample(Class<?> type) {
        if (type == int.class) return 3;
        if (type == long.class) return 1L << 40;
        if (type == double.class) return 2.5;
        if (type.isPrimitive() && type != void.class) return Array.get(Array.newInstance(type, 1), 0);
        return type.isInstance("") ? "s" : null;
    }

    static Object[] samples(Executable e) { return Arrays.stream(e.getParameterTypes()).map(Buddy::sample).toArray(); }

    static List<Object> call(Object proxy, Method method) throws Exception {
        seen = new ArrayList<>();
        try {
            seen.add(method.invoke(proxy, method.getName().equals("compareTo") ? new Object[1] : samples(method)));
        } catch (InvocationTargetException e) {
            seen.add(e.getCause().getClass());
        }
        return seen;
    }

    static void same(String what, Object buddy, Object generated) {
        if (!buddy.equals(generated)) System.out.println(what + ": Byte Buddy has " + buddy + ", not " + generated);
    }

    static void collect(Class<?> type, Set<Method> methods) {
        if (type == null) return;
        for (Method m : type.getDeclaredMethods()) {
            boolean fixedByJdk = Modifier.isFinal(m.getModifiers()) && type.getClassLoader() == null;
            boolean hiddenByJdk = (m.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0 && type.getClassLoader() == null;
            if (!Modifier.isStatic(m.getModifiers()) && !fixedByJdk && !hiddenByJdk && m.trySetAccessible()) methods.add(m);
        }
        collect(type.getSuperclass(), methods);
        for (Class<?> i : type.getInterfaces()) collect(i, methods);
    }

    static void check(String[] words) throws Exception {
        Class<?> got = Class.forName(words[0]), base = Class.forName(words[1]);
        List<Class<?>> interfaces = new ArrayList<>();
        for (int i = 2; i < words.length; i++) interfaces.add(Class.forName(words[i]));
        InvocationHandler handler = Buddy::handle;
        Class<?> want = new ByteBuddy().subclass(base, ConstructorStrategy.Default.IMITATE_SUPER_CLASS_OPENING).name(words[0] + "Buddy")
            .implement(interfaces).method(ElementMatchers.any()).intercept(InvocationHandlerAdapter.of(handler))
            .make().load(Buddy.class.getClassLoader(), ClassLoadingStrategy.UsingLookup.of(MethodHandles.lookup())).getLoaded();
        same(base + " constructors", want.getConstructors().length, got.getConstructors().length);

        Object buddy = null, generated = null;
        for (Constructor<?> theirs : want.getConstructors()) {
            List<Class<?>> types = new ArrayList<>(List.of(theirs.getParameterTypes()));
            List<Object> arguments = new ArrayList<>(Arrays.asList(samples(theirs)));
            types.add(0, InvocationHandler.class);
            arguments.add(0, handler);
            Constructor<?> ours = got.getConstructor(types.toArray(new Class<?>[0]));
            same(ours.toString(), List.of(theirs.getExceptionTypes()), List.of(ours.getExceptionTypes()));
            answer = FITTING;
            List<Object> first = seen = new ArrayList<>();
            try {
                buddy = theirs.newInstance(samples(theirs));
            } catch (InvocationTargetException e) {
                continue; // it takes no null
            }
            seen = new ArrayList<>();
            generated = ours.newInstance(arguments.toArray());
            same(ours.toString(), first, seen);
        }
        Set<Method> methods = new LinkedHashSet<>();
        collect(base, methods);
        for (Class<?> i : interfaces) collect(i, methods);
        for (Method method : methods) {
            for (Object next : new Object[] {FITTING, null, "text", 1, new java.io.IOException(), new IllegalStateException()}) {
                // Byte Buddy casts to what a type variable stands for; a generated class leaves that to the caller.
                if (next instanceof Integer && method.getGenericReturnType() instanceof TypeVariable) continue;
                answer = next;
                calls++;
                same(base.getName() + ": " + method + " given " + next, call(buddy, method), call(generated, method));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of(args[0]))) check(line.split(" "));
        System.out.println(calls + " calls");
    }
}
