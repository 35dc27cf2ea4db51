package desugar.runtime.util;

import desugar.runtime.lang.JdkModuleApi;
import desugar.runtime.lang.Module;
import desugar.runtime.lang.ModuleLayer;
import desugar.runtime.lang.module.ModuleDescriptor;
import desugar.runtime.util.ServiceProviders.Search;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Makes Java 8's ServiceLoader, which is final, give the providers of a layer. It takes the place of that loader's
 * cache of instances, which an iterator goes through first. The class loader that is searched next has no files.
 */
@SuppressWarnings("serial") // A ServiceLoader cannot be serialized.
public final class LayerProviders<S> extends LinkedHashMap<String, S> implements Supplier<Search<S>> {
    private final ModuleLayer layer;
    private final Class<S> service;
    private final List<S> instances = new ArrayList<>();
    private Search<S> search;
    private ServiceLoaderProvider<S> upcoming;

    private LayerProviders(ModuleLayer layer, Class<S> service) {
        this.layer = layer;
        this.service = service;
        search = get();
    }

    public static <S> ServiceLoader<S> load(ModuleLayer layer, Class<S> service, Lookup caller) {
        Objects.requireNonNull(layer);
        Objects.requireNonNull(service);
        if (JdkModuleApi.IS_PRESENT) {
            return JdkModuleApi.callAs(caller, "java.util.ServiceLoader.load", null, ModuleLayer.toJdk(layer), service);
        }
        ServiceLoader<S> loader = ServiceLoader.load(service, new ClassLoader(null) {
            @Override
            public Enumeration<URL> getResources(String name) {
                return Collections.emptyEnumeration();
            }
        });
        try {
            ServiceProviders.field("providers").set(loader, new LayerProviders<>(layer, service));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return loader;
    }

    @Override
    public Search<S> get() {
        Deque<Supplier<ServiceLoaderProvider<S>>> declared = new ArrayDeque<>();
        for (ModuleLayer each : layer.lineage) {
            for (Module module : each == ModuleLayer.boot() ? Collections.<Module>emptySet() : each.modules()) {
                for (ModuleDescriptor.Provides provides : ModuleDescriptor.of(module).provides()) {
                    if (provides.service().equals(service.getName())) {
                        provides.providers().forEach(name -> declared.add(() -> providerIn(module, name)));
                    }
                }
            }
        }
        // The JDK's own providers are listed in files.
        Search<S> inJdk = layer.lineage.contains(ModuleLayer.boot()) ? new ServiceProviders.InFiles<>(service, ClassLoader.getPlatformClassLoader()) : null;
        return new Search<S>() {
            @Override
            ServiceLoaderProvider<S> next() {
                return !declared.isEmpty() ? declared.poll().get() : inJdk != null ? inJdk.next() : null;
            }
        };
    }

    private ServiceLoaderProvider<S> providerIn(Module module, String name) {
        Class<?> type = ServiceProviders.load(service, name, module.getClassLoader());
        if (!Modifier.isPublic(type.getModifiers())) {
            throw ServiceProviders.error(service, type + " is not public", null);
        }
        for (Method method : ModuleDescriptor.of(module).isAutomatic() ? new Method[0] : type.getMethods()) {
            if (method.getName().equals("provider") && method.getParameterCount() == 0 && Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() == type) {
                if (!service.isAssignableFrom(method.getReturnType())) {
                    throw ServiceProviders.error(service, method + " return type not a subtype", null);
                }
                return new ServiceProviders.Found<>(service, method.getReturnType(), method);
            }
        }
        return ServiceProviders.constructed(service, type);
    }

    /** ServiceLoader.reload calls this. */
    @Override
    public void clear() {
        instances.clear();
        search = get();
        upcoming = null;
    }

    @Override
    public Set<Map.Entry<String, S>> entrySet() {
        return new AbstractSet<Map.Entry<String, S>>() {
            @Override
            public int size() {
                return instances.size();
            }

            @Override
            public Iterator<Map.Entry<String, S>> iterator() {
                return new Instances();
            }
        };
    }

    private final class Instances implements Iterator<Map.Entry<String, S>> {
        private int index;

        @Override
        public boolean hasNext() {
            return index < instances.size() || upcoming != null || (upcoming = search.next()) != null;
        }

        @Override
        public Map.Entry<String, S> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            } else if (index == instances.size()) {
                ServiceLoaderProvider<S> provider = upcoming;
                upcoming = null;
                instances.add(provider.get());
            }
            return new SimpleEntry<>("", instances.get(index++));
        }
    }
}
