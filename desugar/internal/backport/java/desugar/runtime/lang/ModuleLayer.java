package desugar.runtime.lang;

import desugar.backport.Replaces;
import desugar.runtime.lang.module.Configuration;
import desugar.runtime.lang.module.ModuleFinder;
import desugar.runtime.lang.module.ResolvedModule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** On a JVM with modules this stands for one of its layers. On Java 8 {@link LayerDefinition} makes a layer out of class loaders. */
@Replaces(java.lang.ModuleLayer.class)
public final class ModuleLayer {
    private static final String API = "java.lang.ModuleLayer";
    private static final ModuleLayer EMPTY = new ModuleLayer(Configuration.empty(), Collections.<ModuleLayer>emptyList(), null);

    private static ModuleLayer boot;

    private final List<ModuleLayer> parents;
    private final Object real;

    /** This layer and those above it, in the order in which they are searched. */
    public final Set<ModuleLayer> lineage = new LinkedHashSet<>();

    final Map<String, Module> modules = new LinkedHashMap<>();
    private Configuration configuration;

    ModuleLayer(Configuration configuration, List<ModuleLayer> parents, Object real) {
        this.configuration = configuration;
        this.parents = Collections.unmodifiableList(parents);
        this.real = real;
        lineage.add(this);
        for (ModuleLayer parent : parents) {
            lineage.addAll(parent.lineage);
        }
    }

    public static ModuleLayer empty() {
        return EMPTY;
    }

    public static synchronized ModuleLayer boot() {
        if (boot == null && JdkModuleApi.IS_PRESENT) {
            boot = fromJdk(JdkModuleApi.call(API + ".boot", null));
        } else if (boot == null) {
            boot = new ModuleLayer(null, Collections.singletonList(EMPTY), null);
            for (String name : new TreeSet<>(SystemModules.names())) {
                boot.modules.put(name, Module.system(name));
            }
        }
        return boot;
    }

    /** Does the work of Module.getLayer. */
    public static ModuleLayer of(Module module) {
        if (module.layer == null && module.isNamed()) {
            Object real = Module.toJdk(module);
            module.layer = real != null ? fromJdk(JdkModuleApi.call("java.lang.Module.getLayer", real)) : boot();
        }
        return (ModuleLayer) module.layer;
    }

    public static ModuleLayer fromJdk(Object real) {
        ModuleLayer known = real == null ? null : Peers.<ModuleLayer>of(real);
        if (known != null || real == null) {
            return known;
        }
        List<ModuleLayer> parents = new ArrayList<>();
        for (Object parent : JdkModuleApi.<List<?>>call(API + ".parents", real)) {
            parents.add(fromJdk(parent));
        }
        if (parents.isEmpty()) {
            return EMPTY;
        }
        ModuleLayer made = new ModuleLayer(null, parents, real);
        for (Object each : JdkModuleApi.<Set<?>>call(API + ".modules", real)) {
            Module module = Module.fromJdk(each);
            made.modules.put(module.getName(), module);
        }
        return Peers.intern(real, made);
    }

    public static Object toJdk(ModuleLayer self) {
        return self == EMPTY ? JdkModuleApi.call(API + ".empty", null) : self == null ? null : self.real;
    }

    public ModuleLayer defineModulesWithOneLoader(Configuration configuration, ClassLoader parentLoader) {
        return defineModulesWithOneLoader(configuration, Collections.singletonList(this), parentLoader).layer();
    }

    public ModuleLayer defineModulesWithManyLoaders(Configuration configuration, ClassLoader parentLoader) {
        return defineModulesWithManyLoaders(configuration, Collections.singletonList(this), parentLoader).layer();
    }

    public ModuleLayer defineModules(Configuration configuration, Function<String, ClassLoader> loaders) {
        return defineModules(configuration, Collections.singletonList(this), loaders).layer();
    }

    public static Controller defineModulesWithOneLoader(Configuration configuration, List<ModuleLayer> parents, ClassLoader parentLoader) {
        return JdkModuleApi.IS_PRESENT ? defineInJdk(".defineModulesWithOneLoader", configuration, parents, parentLoader)
                : new Controller(new LayerDefinition(configuration, parents).withOwnLoaders(parentLoader, true), null);
    }

    public static Controller defineModulesWithManyLoaders(Configuration configuration, List<ModuleLayer> parents, ClassLoader parentLoader) {
        return JdkModuleApi.IS_PRESENT ? defineInJdk(".defineModulesWithManyLoaders", configuration, parents, parentLoader)
                : new Controller(new LayerDefinition(configuration, parents).withOwnLoaders(parentLoader, false), null);
    }

    public static Controller defineModules(Configuration configuration, List<ModuleLayer> parents, Function<String, ClassLoader> loaders) {
        return JdkModuleApi.IS_PRESENT ? defineInJdk(".defineModules", configuration, parents, loaders)
                : new Controller(new LayerDefinition(configuration, parents).withLoaders(loaders), null);
    }

    private static Controller defineInJdk(String method, Configuration configuration, List<ModuleLayer> parents, Object loaders) {
        List<Object> realParents = new ArrayList<>();
        for (ModuleLayer parent : parents) {
            realParents.add(toJdk(parent));
        }
        Object controller = JdkModuleApi.call(API + method, null, Configuration.toJdk(configuration), realParents, loaders);
        ModuleLayer layer = fromJdk(JdkModuleApi.call(API + "$Controller.layer", controller));
        layer.configuration(); // This holds on to the given object, so that it stays the layer's.
        return new Controller(layer, controller);
    }

    public synchronized Configuration configuration() {
        if (configuration == null) {
            configuration = real != null ? Configuration.fromJdk(JdkModuleApi.call(API + ".configuration", real))
                    : Configuration.empty().resolve(ModuleFinder.ofSystem(), ModuleFinder.of(), modules.keySet());
        }
        return configuration;
    }

    public List<ModuleLayer> parents() {
        return parents;
    }

    public Set<Module> modules() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(modules.values()));
    }

    public Optional<Module> findModule(String name) {
        Objects.requireNonNull(name);
        for (ModuleLayer layer : lineage) {
            if (layer.modules.containsKey(name)) {
                return Optional.of(layer.modules.get(name));
            }
        }
        return Optional.empty();
    }

    Module moduleOf(ResolvedModule resolved) {
        return lineage.stream().filter(layer -> layer.configuration() == resolved.configuration()).findFirst().get().modules.get(resolved.name());
    }

    public ClassLoader findLoader(String name) {
        return findModule(name).orElseThrow(() -> new IllegalArgumentException("Module " + name + " not known to this layer")).getClassLoader();
    }

    @Override
    public String toString() {
        return String.join(", ", modules.keySet());
    }

    public static final class Controller {
        private final ModuleLayer layer;
        private final Object real;

        Controller(ModuleLayer layer, Object real) {
            this.layer = layer;
            this.real = real;
        }

        public ModuleLayer layer() {
            return layer;
        }

        private Module own(Module source) {
            if (layer.modules.get(source.getName()) != source) {
                throw new IllegalArgumentException(source + " not in layer");
            }
            return source;
        }

        public Controller addReads(Module source, Module target) {
            if (real != null) {
                JdkModuleApi.call(API + "$Controller.addReads", real, Module.toJdk(source), Module.toJdk(target));
            } else {
                own(source).grant("reads", Objects.requireNonNull(target));
            }
            return this;
        }

        public Controller addExports(Module source, String packageName, Module target) {
            return addPackage(".addExports", "exports", source, packageName, target);
        }

        public Controller addOpens(Module source, String packageName, Module target) {
            return addPackage(".addOpens", "opens", source, packageName, target);
        }

        private Controller addPackage(String method, String directive, Module source, String packageName, Module target) {
            if (real != null) {
                JdkModuleApi.call(API + "$Controller" + method, real, Module.toJdk(source), packageName, Module.toJdk(target));
            } else {
                own(source).grantPackage(directive, packageName, target);
            }
            return this;
        }

        /** An older JVM restricts nothing, so there this only changes what isNativeAccessEnabled says. */
        public Controller enableNativeAccess(Module target) {
            own(target).grant("native", null);
            if (JdkModuleApi.restrictsNativeAccess()) {
                JdkModuleApi.call(API + "$Controller.enableNativeAccess", real, Module.toJdk(target));
            }
            return this;
        }
    }
}
