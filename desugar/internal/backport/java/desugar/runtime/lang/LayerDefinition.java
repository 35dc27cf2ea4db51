package desugar.runtime.lang;

import desugar.runtime.lang.module.Configuration;
import desugar.runtime.lang.module.ModuleDescriptor;
import desugar.runtime.lang.module.ModuleInfo;
import desugar.runtime.lang.module.ModuleReader;
import desugar.runtime.lang.module.ModuleReference;
import desugar.runtime.lang.module.ResolvedModule;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes one layer on Java 8. */
final class LayerDefinition {
    private static final ClassValue<Module> UNNAMED_MODULES = new ClassValue<Module>() {
        @Override
        protected Module computeValue(Class<?> type) {
            return Module.unnamedOf(type.getClassLoader());
        }
    };

    private final Configuration configuration;
    private final ModuleLayer layer;

    LayerDefinition(Configuration configuration, List<ModuleLayer> parents) {
        this.configuration = Objects.requireNonNull(configuration);
        layer = new ModuleLayer(configuration, new ArrayList<>(parents), null);
        List<Configuration> expected = new ArrayList<>();
        layer.parents().forEach(parent -> expected.add(parent.configuration()));
        if (!expected.equals(configuration.parents())) {
            throw new IllegalArgumentException("Parent of configuration != configuration of this Layer");
        }
    }

    ModuleLayer withOwnLoaders(ClassLoader parent, boolean sharesOne) {
        Map<String, LayerLoader> loaders = new HashMap<>();
        LayerLoader shared = sharesOne ? new LayerLoader(parent) : null;
        for (ResolvedModule module : configuration.modules()) {
            loaders.put(module.name(), sharesOne ? shared : new LayerLoader(parent));
        }
        define(loaders);
        for (ResolvedModule module : configuration.modules()) {
            loaders.get(module.name()).add(module, layer);
        }
        return layer;
    }

    ModuleLayer withLoaders(Function<String, ClassLoader> mapping) {
        Objects.requireNonNull(mapping);
        Map<String, ClassLoader> loaders = new HashMap<>();
        for (ResolvedModule module : configuration.modules()) {
            ClassLoader loader = mapping.apply(module.name());
            if (loader == null || loader == ClassLoader.getPlatformClassLoader()) {
                throw new LayerInstantiationException("loader can't be 'null' or the platform class loader");
            }
            loaders.put(module.name(), loader);
        }
        define(loaders);
        loaders.values().forEach(LayerDefinition::keepModulesOf);
        return layer;
    }

    /** A loader keeps its classes alive, and a class its values. So the named modules, which the unnamed one holds, last as long as the loader. */
    @SuppressWarnings("deprecation") // Its successor makes an object, which is not needed.
    private static void keepModulesOf(ClassLoader loader) {
        UNNAMED_MODULES.get(Proxy.getProxyClass(loader));
    }

    private void define(Map<String, ? extends ClassLoader> loaders) {
        synchronized (LayerDefinition.class) {
            refuseClashes(loaders);
            for (ResolvedModule resolved : configuration.modules()) {
                ModuleDescriptor descriptor = resolved.reference().descriptor();
                ClassLoader loader = loaders.get(resolved.name());
                Module module = Module.define(resolved.name(), loader, descriptor.packages(), new Annotations(resolved.reference(), loader));
                module.descriptor = descriptor;
                module.layer = layer;
                layer.modules.put(resolved.name(), module);
            }
        }
        for (ResolvedModule resolved : configuration.modules()) {
            grantDirectives(layer.modules.get(resolved.name()), resolved);
        }
    }

    private void refuseClashes(Map<String, ? extends ClassLoader> loaders) {
        Map<ClassLoader, Set<String>> packagesByLoader = new IdentityHashMap<>();
        for (ResolvedModule module : configuration.modules()) {
            ClassLoader loader = loaders.get(module.name());
            Module unnamed = Module.unnamedOf(loader);
            if (module.name().equals("java.base") || unnamed.neighbour("/" + module.name()) != null) {
                throw new LayerInstantiationException("Module " + module.name() + " is already defined");
            }
            Set<String> taken = packagesByLoader.computeIfAbsent(loader, any -> new HashSet<>(unnamed.getPackages()));
            for (String packageName : module.reference().descriptor().packages()) {
                if ((packageName + ".").startsWith("java.")) {
                    throw new LayerInstantiationException("Class loader tried to define prohibited package name: " + packageName);
                } else if (!taken.add(packageName) || unnamed.neighbour(packageName) != null) {
                    throw new LayerInstantiationException("Package " + packageName + " of module " + module.name() + " is in another module of the same class loader");
                }
            }
        }
    }

    private void grantDirectives(Module module, ResolvedModule resolved) {
        ModuleDescriptor descriptor = resolved.reference().descriptor();
        resolved.reads().forEach(other -> module.grant("reads", layer.moduleOf(other)));
        descriptor.exports().forEach(exports -> grantTo(exports.targets(), resolved, "exports " + exports.source()));
        descriptor.opens().forEach(opens -> grantTo(opens.targets(), resolved, "opens " + opens.source()));
        descriptor.uses().forEach(service -> module.grant("uses " + service, null));
        if (descriptor.isOpen() || descriptor.isAutomatic()) {
            module.grant("open", null);
            descriptor.packages().forEach(packageName -> module.grant("opens " + packageName, null));
        }
        if (descriptor.isAutomatic()) {
            module.grant("reads unnamed", null);
            module.grant("uses all", null);
        }
    }

    /** If several modules have a target's name, it means the one that the module reads. */
    private void grantTo(Set<String> targets, ResolvedModule resolved, String directive) {
        Module module = layer.moduleOf(resolved);
        if (targets.isEmpty()) {
            module.grant(directive, null);
        }
        for (String target : targets) {
            resolved.reads().stream().filter(read -> read.name().equals(target)).findFirst().map(layer::moduleOf)
                    .or(() -> layer.findModule(target)).ifPresent(other -> module.grant(directive, other));
        }
    }

    /** Loads a module's annotations when they are first asked for. */
    private static final class Annotations implements Supplier<AnnotatedElement> {
        private final ModuleReference reference;
        private final ClassLoader loader;
        private Class<?> annotated;

        Annotations(ModuleReference reference, ClassLoader loader) {
            this.reference = reference;
            this.loader = loader;
        }

        @Override
        public synchronized AnnotatedElement get() {
            if (annotated == null) {
                try (ModuleReader reader = reference.open(); InputStream in = reader.open("module-info.class").orElse(null)) {
                    byte[] file = in == null ? null : new ModuleInfo(new DataInputStream(in)).annotatedInterface();
                    annotated = file == null ? Object.class : new ClassLoader(loader) {
                        final Class<?> defined = defineClass(null, file, 0, file.length);
                    }.defined;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return annotated;
        }
    }
}
