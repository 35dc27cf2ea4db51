import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Drives generated proxies and the JDK's alike, and prints where they differ. Each line of
 * the file args[0] has a generated class, or "refused", and then its interfaces.
 */
public class Compare implements InvocationHandler {
    static final Throwable[] THROWN = {new IllegalStateException(), new AssertionError(), new Throwable(), new Exception(),
        new IOException(), new FileNotFoundException(), new InterruptedException(), new java.sql.SQLException()};
    static int calls;

    Object answer, receiver;
    boolean fails;
    List<Object> seen;

    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (Thread.currentThread().isDaemon()) return null; // the finalizer
        Collections.addAll(seen, proxy == receiver, method, arguments == null ? null : Arrays.asList(arguments));
        if (fails) throw (Throwable) answer;
        return answer;
    }

    List<Object> call(Object proxy, Method method, Object[] arguments) throws Exception {
        seen = new ArrayList<>();
        receiver = proxy;
        try {
            seen.add(method.invoke(proxy, arguments));
        } catch (InvocationTargetException e) {
            Throwable thrown = e.getCause();
            Collections.addAll(seen, thrown.getClass(), thrown == answer, thrown.getCause());
        }
        return seen;
    }

    void compare(Object jdk, Object generated, Method method) throws Exception {
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = sample(types[i], i);
        method.setAccessible(true);
        Object[] results = {sample(method.getReturnType(), 7), null, "text", 1, 2L, (short) 3, 'c', new Object()};
        for (Object[] answers : new Object[][] {results, THROWN}) {
            fails = answers == THROWN;
            for (Object next : answers) {
                answer = next;
                calls++;
                same(method + " given " + next, call(jdk, method, arguments), call(generated, method, arguments));
            }
        }
    }

    static Object sample(Class<?> type, int n) {
        if (type == boolean.class) return n % 2 == 1;
        if (type == byte.class) return (byte) -n;
        if (type == char.class) return (char) (0xff00 + n);
        if (type == short.class) return (short) -n;
        if (type == int.class) return 1000 + n;
        if (type == long.class) return (1L << 40) + n;
        if (type == float.class) return n + .5f;
        if (type == double.class) return n + .25;
        if (type.isArray()) return Array.newInstance(type.getComponentType(), n);
        return type.isInstance("") ? "s" + n : null;
    }

    static void same(String what, Object jdk, Object generated) {
        if (!jdk.equals(generated)) System.out.println(what + ": the JDK has " + jdk + ", not " + generated);
    }

    static String declaration(Method m) {
        Set<String> thrown = new TreeSet<>();
        for (Class<?> c : m.getExceptionTypes()) thrown.add(c.getName());
        return m.getReturnType() + " " + m.getName() + Arrays.toString(m.getParameterTypes()) + thrown;
    }

    static Set<String> declarations(Class<?> type) {
        Set<String> all = new TreeSet<>();
        for (Method m : type.getDeclaredMethods()) {
            boolean marksVarargs = m.isVarArgs() && !System.getProperty("java.version").startsWith("1.");
            if (Modifier.isPublic(m.getModifiers()) && Modifier.isFinal(m.getModifiers())) all.add(declaration(m) + (marksVarargs ? "..." : ""));
        }
        return all;
    }

    static void check(String[] words, boolean sameRelease) throws Exception {
        Class<?>[] interfaces = new Class<?>[words.length - 1];
        for (int i = 1; i < words.length; i++) interfaces[i - 1] = Class.forName(words[i], false, Compare.class.getClassLoader());
        String what = Arrays.toString(interfaces);
        Compare handler = new Compare();
        Object jdk = null;
        try {
            jdk = Proxy.newProxyInstance(Compare.class.getClassLoader(), interfaces, handler);
        } catch (IllegalArgumentException refusal) {
            // compared below
        }
        boolean refused = words[0].equals("refused");
        if (sameRelease) same(what + " refused", jdk == null, refused);
        if (jdk == null || refused) return;

        Class<?> want = jdk.getClass(), got = Class.forName(words[0]);
        Constructor<?> constructor = got.getConstructor(InvocationHandler.class);
        constructor.setAccessible(true);
        Object generated = constructor.newInstance(handler);
        same(what, want.getSuperclass(), got.getSuperclass());
        same(what, Arrays.asList(want.getInterfaces()), Arrays.asList(got.getInterfaces()));
        if (!System.getProperty("java.version").startsWith("1.7")) { // there every proxy is public
            same(what + " modifiers", want.getModifiers(), got.getModifiers());
        }
        if (!Modifier.isPublic(want.getModifiers())) same(what, want.getPackage(), got.getPackage());
        if (sameRelease) {
            Set<String> onlyJdk = declarations(want), onlyGenerated = declarations(got);
            onlyJdk.removeAll(declarations(got));
            onlyGenerated.removeAll(declarations(want));
            for (Class<?> type : interfaces) { // Java 8 also implements static methods, by mistake
                for (Method m : type.getDeclaredMethods()) {
                    if (Modifier.isStatic(m.getModifiers())) onlyJdk.remove(declaration(m));
                }
            }
            same(what, onlyJdk, onlyGenerated);
        }
        List<Method> methods = new ArrayList<>(Arrays.asList(
            Object.class.getMethod("hashCode"), Object.class.getMethod("toString"), Object.class.getMethod("equals", Object.class)));
        for (Class<?> type : interfaces) Collections.addAll(methods, type.getMethods());
        for (Method method : methods) {
            if (!Modifier.isStatic(method.getModifiers())) handler.compare(jdk, generated, method);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader plan = new BufferedReader(new FileReader(args[0]));
        for (String line; (line = plan.readLine()) != null; ) {
            try {
                check(line.split(" "), Boolean.parseBoolean(args[1]));
            } catch (LinkageError e) {
                System.out.println(line + ": " + e);
            }
        }
        System.out.println(calls + " calls");
    }
}
