package desugar.runtime.lang.module;

import desugar.backport.Replaces;
import desugar.runtime.lang.JdkModuleApi;
import desugar.runtime.lang.Peers;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Modules are resolved here on every JVM. One with modules resolves them again when a layer is made of them. */
@Replaces(java.lang.module.Configuration.class)
public final class Configuration {
    private static final String API = "java.lang.module.Configuration";
    private static final Configuration EMPTY = new Configuration(Collections.emptyList());

    private final List<Configuration> parents;

    /** This one and those above it, in the order in which they are searched. */
    final Set<Configuration> lineage = new LinkedHashSet<>();

    final Map<String, ResolvedModule> modules = new LinkedHashMap<>();
    private Object real;

    Configuration(List<Configuration> parents) {
        this.parents = Collections.unmodifiableList(parents);
        lineage.add(this);
        for (Configuration parent : parents) {
            lineage.addAll(parent.lineage);
        }
    }

    public static Configuration empty() {
        return EMPTY;
    }

    public Configuration resolve(ModuleFinder before, ModuleFinder after, Collection<String> roots) {
        return resolve(before, Collections.singletonList(this), after, roots);
    }

    public Configuration resolveAndBind(ModuleFinder before, ModuleFinder after, Collection<String> roots) {
        return resolveAndBind(before, Collections.singletonList(this), after, roots);
    }

    public static Configuration resolve(ModuleFinder before, List<Configuration> parents, ModuleFinder after, Collection<String> roots) {
        return new Resolver(before, parents, after).resolve(roots, false);
    }

    public static Configuration resolveAndBind(ModuleFinder before, List<Configuration> parents, ModuleFinder after, Collection<String> roots) {
        return new Resolver(before, parents, after).resolve(roots, true);
    }

    public List<Configuration> parents() {
        return parents;
    }

    public Set<ResolvedModule> modules() {
        return ModuleDescriptor.copy(modules.values());
    }

    public Optional<ResolvedModule> findModule(String name) {
        Objects.requireNonNull(name);
        for (Configuration configuration : lineage) {
            if (configuration.modules.containsKey(name)) {
                return Optional.of(configuration.modules.get(name));
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return String.join(", ", modules.keySet());
    }

    public static Configuration fromJdk(Object real) {
        Configuration known = real == null ? null : Peers.<Configuration>of(real);
        if (known != null || real == null) {
            return known;
        }
        List<Configuration> parents = new ArrayList<>();
        for (Object parent : JdkModuleApi.<List<?>>call(API + ".parents", real)) {
            parents.add(fromJdk(parent));
        }
        if (parents.isEmpty()) {
            return EMPTY;
        }
        Configuration made = new Configuration(parents);
        for (Object module : JdkModuleApi.<Set<?>>call(API + ".modules", real)) {
            ResolvedModule resolved = new ResolvedModule(module, made);
            made.modules.put(resolved.name(), resolved);
        }
        made.real = real;
        return Peers.intern(real, made);
    }

    public static Object toJdk(Configuration self) {
        return self == null ? null : self == EMPTY ? JdkModuleApi.call(API + ".empty", null) : self.inJdk();
    }

    private synchronized Object inJdk() {
        if (real == null) {
            Map<String, Object> references = new HashMap<>();
            modules.forEach((name, module) -> references.put(name, ModuleReference.toJdk(module.reference())));
            Class<?>[] finderType = {JdkModuleApi.type("java.lang.module.ModuleFinder")};
            Object finder = Proxy.newProxyInstance(Configuration.class.getClassLoader(), finderType,
                    (proxy, method, arguments) -> arguments == null ? new HashSet<>(references.values()) : Optional.ofNullable(references.get(arguments[0])));
            List<Object> realParents = new ArrayList<>();
            for (Configuration parent : parents) {
                realParents.add(toJdk(parent));
            }
            Object none = JdkModuleApi.call("java.lang.module.ModuleFinder.of", null, (Object) new Path[0]);
            real = JdkModuleApi.call(API + ".resolve", null, finder, realParents, none, references.keySet());
            Peers.intern(real, this);
        }
        return real;
    }
}
