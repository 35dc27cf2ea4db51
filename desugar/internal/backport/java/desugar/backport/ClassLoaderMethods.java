package desugar.backport;

import desugar.backport.Backports.Caller;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLStreamHandlerFactory;
import java.util.Arrays;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports(ClassLoader.class)
final class ClassLoaderMethods {
    /** Before Java 9 the loader of the extensions has that place. */
    public static ClassLoader getPlatformClassLoader() {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        while (loader.getParent() != null) {
            loader = loader.getParent();
        }
        return loader;
    }

    /** A loader that was given a name overrides this method, so only its super call gets here. */
    public static String getName(ClassLoader self) {
        for (Class<?> type = self.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals("sun.misc.Launcher$AppClassLoader")) {
                return "app";
            } else if (type.getName().equals("sun.misc.Launcher$ExtClassLoader")) {
                return "platform";
            } else if (type.getName().contains("$Backport$Named")) {
                return (String) valueOf(self, type, "loaderName");
            }
        }
        return null;
    }

    static String checkedName(String name) {
        if (name != null && name.isEmpty()) {
            throw new IllegalArgumentException("name must be non-empty or null");
        }
        return name;
    }

    /** Only a parallel capable loader has a lock for each class. */
    public static boolean isRegisteredAsParallelCapable(ClassLoader self) {
        return valueOf(self, ClassLoader.class, "parallelLockMap") != null;
    }

    /** Returns null if this JVM's class has no such field. */
    static Object valueOf(Object holder, Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(holder);
        } catch (NoSuchFieldException absent) {
            return null;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Package getDefinedPackage(ClassLoader self, String name) {
        return DefinedPackages.find(self, Objects.requireNonNull(name, "name cannot be null"));
    }

    public static Package[] getDefinedPackages(ClassLoader self) {
        return DefinedPackages.all(self);
    }

    public static Stream<URL> resources(ClassLoader self, String name) {
        Objects.requireNonNull(name);
        int characteristics = Spliterator.NONNULL | Spliterator.IMMUTABLE;
        return StreamSupport.stream(() -> {
            try {
                return Spliterators.spliteratorUnknownSize(self.getResources(name).asIterator(), characteristics);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }, characteristics, false);
    }

    public static Class<?> findClass(ClassLoader self, String module, String name, @Caller Lookup caller) throws Throwable {
        try {
            return (Class<?>) findIn(self, "findClass", Class.class, module, name, caller);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    public static URL findResource(ClassLoader self, String module, String name, @Caller Lookup caller) throws Throwable {
        return (URL) findIn(self, "findResource", URL.class, module, name, caller);
    }

    /** These methods are protected, so it takes the caller's access to reach an override, or the older method. */
    private static Object findIn(ClassLoader self, String method, Class<?> result, String module, String name, Lookup caller) throws Throwable {
        Class<?> override = null;
        for (Class<?> type = self.getClass(); !type.getName().startsWith("java."); type = type.getSuperclass()) {
            try {
                type.getDeclaredMethod(method, String.class, String.class);
            } catch (NoSuchMethodException inherited) {
                continue;
            }
            if (type.isAssignableFrom(caller.lookupClass())) {
                override = null; // A plain call would have linked to this one, so this is a super call.
                break;
            }
            override = override == null ? type : override;
        }
        if (override != null) {
            Method found = override.getDeclaredMethod(method, String.class, String.class);
            found.setAccessible(true);
            try {
                return found.invoke(self, module, name);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
        return module != null ? null : caller.findVirtual(caller.lookupClass(), method, MethodType.methodType(result, String.class)).invokeWithArguments(self, name);
    }
}

@Backports(URLClassLoader.class)
final class UrlClassLoaderMethods {
    public static URLClassLoader create(String name, URL[] urls, ClassLoader parent) throws Throwable {
        return Jvm.release() < 9 ? new NamedUrlClassLoader(name, urls, parent) : real(name, urls, parent);
    }

    public static URLClassLoader create(String name, URL[] urls, ClassLoader parent, URLStreamHandlerFactory factory) throws Throwable {
        return Jvm.release() < 9 ? new NamedUrlClassLoader(name, urls, parent, factory) : real(name, urls, parent, factory);
    }

    private static URLClassLoader real(Object... arguments) throws Throwable {
        Class<?>[] types = {String.class, URL[].class, ClassLoader.class, URLStreamHandlerFactory.class};
        try {
            return URLClassLoader.class.getConstructor(Arrays.copyOf(types, arguments.length)).newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}

/** From Java 9 on, a class has a package even if its loader has not defined one. */
@Backports
@Changed(in = 9, of = Class.class, onAndroid = 0)
final class PackageChanges {
    public static Package getPackage(Class<?> self) {
        Package known = self.getPackage();
        return known != null || self.isArray() || self.getClassLoader() == null ? known : DefinedPackages.define(self.getClassLoader(), self.getPackageName());
    }
}
