package desugar.backport;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** Starts a program as Java 25 does (JLS 12.1.4), where that depends on classes that were not known when it was lowered. */
final class Launcher {
    private static final String RENAMED = "main$instance";

    private Launcher() {}

    /** Starts the class that the user named, which is the given one or a subclass that inherits its static main. */
    static void launch(Class<?> declarer, String[] args) throws Throwable {
        if (!launchSubclass(declarer, args)) {
            start(declarer, args);
        }
    }

    /** Starts the class that the user named if that is a subclass of the given one, and says whether it was. */
    static boolean launchSubclass(Class<?> declarer, String[] args) throws Throwable {
        Class<?> named;
        try {
            String name = mainClassName();
            if (name.equals(declarer.getName())) {
                return false;
            }
            named = Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | IOException | LinkageError | SecurityException startedOtherwise) {
            return false;
        }
        if (!declarer.isAssignableFrom(named) || named.getMethod("main", String[].class).getDeclaringClass() != declarer) {
            return false;
        }
        start(named, args);
        return true;
    }

    /** Says whether the instance main method that a class has or inherits has been renamed. */
    static boolean isRenamedIn(Class<?> type) {
        return find(type, RENAMED, String[].class) != null;
    }

    /** The launcher leaves its command in a property: the jar, or the class with any module before it, and then the arguments. */
    private static String mainClassName() throws IOException {
        String command = System.getProperty("sun.java.command", "") + " ";
        String path = System.getProperty("java.class.path", "");
        if (command.startsWith(path + " ") && new java.io.File(path).isFile()) {
            JarFile jar = new JarFile(path);
            try {
                Manifest manifest = jar.getManifest();
                String name = manifest == null ? null : manifest.getMainAttributes().getValue("Main-Class");
                return name == null ? "" : name.trim().replace('/', '.');
            } finally {
                jar.close();
            }
        }
        String name = command.substring(0, command.indexOf(' '));
        return System.getProperty("jdk.module.main.class", name.replace('/', '.'));
    }

    private static void start(Class<?> type, String[] args) throws Throwable {
        Method main = find(type, RENAMED, String[].class);
        main = main != null ? main : find(type, "main", String[].class);
        main = main != null ? main : find(type, "main");
        if (main == null) {
            throw new NoSuchMethodError(type.getName() + ".main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            if (Modifier.isPrivate(constructor.getModifiers())) {
                throw new IllegalAccessException("the constructor of " + type.getName() + " is private");
            }
            constructor.setAccessible(true);
            try {
                instance = constructor.newInstance();
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
        invoke(main, instance, main.getParameterTypes().length == 0 ? new Object[0] : new Object[] {args});
    }

    private static void invoke(Method main, Object receiver, Object[] arguments) throws Throwable {
        main.setAccessible(true);
        try {
            main.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    /** Returns a method that the class has or inherits, leaving out private ones and the static ones that were added for the old launcher. */
    private static Method find(Class<?> type, String name, Class<?>... parameters) {
        for (Class<?> c = type; c != null; c = c.getSuperclass()) {
            try {
                Method m = c.getDeclaredMethod(name, parameters);
                if (!Modifier.isPrivate(m.getModifiers()) && !(m.isSynthetic() && Modifier.isStatic(m.getModifiers()))) {
                    return m;
                }
            } catch (NoSuchMethodException notHere) {
                continue;
            }
        }
        // A static method that was added hides a default method, so the superclasses are asked too.
        for (Class<?> c = type; c != null; c = c.getSuperclass()) {
            try {
                Method m = c.getMethod(name, parameters);
                if (m.getDeclaringClass().isInterface()) {
                    return m;
                }
            } catch (NoSuchMethodException noDefaultEither) {
                break;
            }
        }
        return null;
    }
}
