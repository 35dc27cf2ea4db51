package desugar.runtime.util;

import desugar.runtime.lang.JdkModuleApi;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayDeque;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Streams a ServiceLoader's providers. Java 8's own search makes an instance of each provider that it passes, so this one reads the files again. */
public final class ServiceProviders {
    private ServiceProviders() {}

    @SuppressWarnings("unchecked")
    public static <S> Stream<ServiceLoaderProvider<S>> stream(ServiceLoader<S> loader) {
        if (JdkModuleApi.IS_PRESENT) {
            Stream<Supplier<S>> real = JdkModuleApi.call("java.util.ServiceLoader.stream", loader);
            return StreamSupport.stream(new InJdk<>(real.spliterator()), false);
        }
        Object known = valueOf(loader, "providers");
        Search<S> search = known instanceof Supplier ? ((Supplier<Search<S>>) known).get()
                : new InFiles<>((Class<S>) valueOf(loader, "service"), (ClassLoader) valueOf(loader, "loader"));
        search.loader = loader;
        search.generation = valueOf(loader, "lookupIterator");
        return StreamSupport.stream(search, false);
    }

    /** Opens a private field of Java 8's ServiceLoader. */
    static Field field(String name) throws NoSuchFieldException {
        Field field = ServiceLoader.class.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    static Object valueOf(ServiceLoader<?> loader, String field) {
        try {
            return field(field).get(loader);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static ServiceConfigurationError error(Class<?> service, String message, Throwable cause) {
        return new ServiceConfigurationError(service.getName() + ": " + message, cause);
    }

    /** After an error it goes on with the next provider. */
    abstract static class Search<S> implements Spliterator<ServiceLoaderProvider<S>> {
        ServiceLoader<S> loader;

        /** Java 8's loader gets a new iterator when it is reloaded. */
        Object generation;

        /** Returns null at the end. */
        abstract ServiceLoaderProvider<S> next();

        @Override
        public boolean tryAdvance(Consumer<? super ServiceLoaderProvider<S>> action) {
            if (loader != null && valueOf(loader, "lookupIterator") != generation) {
                throw new ConcurrentModificationException();
            }
            ServiceLoaderProvider<S> next = next();
            if (next != null) {
                action.accept(next);
            }
            return next != null;
        }

        @Override
        public Spliterator<ServiceLoaderProvider<S>> trySplit() {
            return null;
        }

        @Override
        public long estimateSize() {
            return Long.MAX_VALUE;
        }

        @Override
        public int characteristics() {
            return ORDERED;
        }
    }

    private static final class InJdk<S> extends Search<S> implements Consumer<Supplier<S>> {
        private final Spliterator<Supplier<S>> real;
        private Supplier<S> found;

        InJdk(Spliterator<Supplier<S>> real) {
            this.real = real;
        }

        @Override
        public void accept(Supplier<S> provider) {
            found = provider;
        }

        @Override
        ServiceLoaderProvider<S> next() {
            return real.tryAdvance(this) ? new Found<S>(null, JdkModuleApi.<Class<?>>call("java.util.ServiceLoader$Provider.type", found), found) : null;
        }
    }

    static final class InFiles<S> extends Search<S> {
        private final Class<S> service;
        private final ClassLoader classLoader;
        private final Set<String> seen = new HashSet<>();
        private final Deque<String> pending = new ArrayDeque<>();
        private Enumeration<URL> files;

        InFiles(Class<S> service, ClassLoader classLoader) {
            this.service = service;
            this.classLoader = classLoader;
        }

        @Override
        ServiceLoaderProvider<S> next() {
            try {
                String name = "META-INF/services/" + service.getName();
                files = files != null ? files : classLoader != null ? classLoader.getResources(name) : ClassLoader.getSystemResources(name);
            } catch (IOException e) {
                throw error(service, "Error locating configuration files", e);
            }
            while (pending.isEmpty() && files.hasMoreElements()) {
                read(files.nextElement());
            }
            return pending.isEmpty() ? null : constructed(service, load(service, pending.poll(), classLoader));
        }

        private void read(URL file) {
            List<String> lines;
            try {
                URLConnection connection = file.openConnection();
                connection.setUseCaches(false); // A cached jar would stay open after its loader is closed.
                lines = ProviderFiles.lines(connection.getInputStream());
            } catch (IOException e) {
                throw error(service, "Error accessing configuration file", e);
            }
            for (int i = 0; i < lines.size(); i++) {
                String name = lines.get(i), place = file + ":" + (i + 1) + ": ";
                if (name.indexOf(' ') >= 0 || name.indexOf('\t') >= 0) {
                    throw error(service, place + "Illegal configuration-file syntax", null);
                }
                for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
                    int c = name.codePointAt(at);
                    if (at == 0 ? !Character.isJavaIdentifierStart(c) : c != '.' && !Character.isJavaIdentifierPart(c)) {
                        throw error(service, place + "Illegal provider-class name: " + name, null);
                    }
                }
            }
            for (String name : lines) {
                if (!name.isEmpty() && seen.add(name)) {
                    pending.add(name);
                }
            }
        }
    }

    static Class<?> load(Class<?> service, String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw error(service, "Provider " + name + " not found", null);
        }
    }

    static <S> Found<S> constructed(Class<S> service, Class<?> type) {
        if (!service.isAssignableFrom(type)) {
            throw error(service, type.getName() + " not a subtype", null);
        }
        try {
            return new Found<>(service, type, type.getConstructor());
        } catch (NoSuchMethodException | LinkageError e) {
            throw error(service, type.getName() + " Unable to get public no-arg constructor", e);
        }
    }

    static final class Found<S> implements ServiceLoaderProvider<S> {
        private final Class<S> service;
        private final Class<?> type;

        /** A constructor, a static method, or the JDK's own provider. */
        private final Object factory;

        Found(Class<S> service, Class<?> type, Object factory) {
            this.service = service;
            this.type = type;
            this.factory = factory;
        }

        @Override
        @SuppressWarnings("unchecked")
        public Class<? extends S> type() {
            return (Class<? extends S>) type;
        }

        @Override
        @SuppressWarnings("unchecked")
        public S get() {
            if (!(factory instanceof Executable)) {
                return ((Supplier<S>) factory).get();
            }
            Object instance;
            try {
                instance = factory instanceof Method ? ((Method) factory).invoke(null) : ((Constructor<?>) factory).newInstance();
            } catch (Throwable e) {
                throw error(service, "Provider " + type.getName() + " could not be instantiated", e instanceof InvocationTargetException ? e.getCause() : e);
            }
            if (instance == null) {
                throw error(service, factory + " returned null", null);
            }
            return (S) instance;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Found && service == ((Found<?>) other).service && factory.equals(((Found<?>) other).factory);
        }

        @Override
        public int hashCode() {
            return type.hashCode();
        }
    }
}
