package desugar.runtime.lang.module;

import desugar.runtime.lang.JdkModuleApi;
import desugar.runtime.lang.Module;
import desugar.runtime.lang.SystemModules;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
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
import java.util.function.Supplier;

/** The finders that ModuleFinder makes. A JVM with modules does its own searching. */
final class ModuleFinders {
    private static final String API = "java.lang.module.ModuleFinder";

    private static ModuleFinder system;

    private ModuleFinders() {}

    static synchronized ModuleFinder ofSystem() {
        if (system == null) {
            system = JdkModuleApi.IS_PRESENT ? new OfJdk(JdkModuleApi.call(API + ".ofSystem", null)) : new Listed(ModuleFinders::systemModules);
        }
        return system;
    }

    private static Map<String, ModuleReference> systemModules() {
        Map<String, ModuleReference> modules = new LinkedHashMap<>();
        List<Path> jars = new ArrayList<>();
        for (File jar : SystemModules.jars()) {
            jars.add(jar.toPath());
        }
        ModuleDescriptor.Builder aggregator = ModuleDescriptor.newModule("java.se");
        for (String name : new TreeSet<>(SystemModules.names())) {
            modules.put(name, ModulePath.reference(ModuleDescriptor.of(Module.system(name)), URI.create("jrt:/" + name), jars, name));
            if (name.startsWith("java.")) {
                aggregator.requires(Collections.singleton(ModuleDescriptor.Requires.Modifier.TRANSITIVE), name);
            }
        }
        modules.put("java.se", ModulePath.reference(aggregator.build(), URI.create("jrt:/java.se"), jars, "java.se"));
        return modules;
    }

    static ModuleFinder of(Path[] entries) {
        if (JdkModuleApi.IS_PRESENT) {
            return new OfJdk(JdkModuleApi.call(API + ".of", null, (Object) entries));
        }
        ModuleFinder[] finders = new ModuleFinder[entries.length];
        for (int i = 0; i < entries.length; i++) {
            Path entry = Objects.requireNonNull(entries[i]);
            finders[i] = new Listed(() -> ModulePath.scan(entry));
        }
        return compose(finders);
    }

    static ModuleFinder compose(ModuleFinder[] finders) {
        return new Composed(List.of(finders));
    }

    private static final class OfJdk implements ModuleFinder {
        private final Object real;

        OfJdk(Object real) {
            this.real = real;
        }

        @Override
        public Optional<ModuleReference> find(String name) {
            return JdkModuleApi.<Optional<Object>>call(API + ".find", real, name).map(ModuleReference::fromJdk);
        }

        @Override
        public Set<ModuleReference> findAll() {
            Set<ModuleReference> all = new LinkedHashSet<>();
            for (Object reference : JdkModuleApi.<Set<?>>call(API + ".findAll", real)) {
                all.add(ModuleReference.fromJdk(reference));
            }
            return Collections.unmodifiableSet(all);
        }
    }

    /** It searches once, when it is first asked. */
    private static final class Listed implements ModuleFinder {
        private final Supplier<Map<String, ModuleReference>> search;
        private Map<String, ModuleReference> modules;

        Listed(Supplier<Map<String, ModuleReference>> search) {
            this.search = search;
        }

        private synchronized Map<String, ModuleReference> modules() {
            return modules != null ? modules : (modules = search.get());
        }

        @Override
        public Optional<ModuleReference> find(String name) {
            Objects.requireNonNull(name);
            return Optional.ofNullable(modules().get(name));
        }

        @Override
        public Set<ModuleReference> findAll() {
            return ModuleDescriptor.copy(modules().values());
        }
    }

    private static final class Composed implements ModuleFinder {
        private final List<ModuleFinder> finders;
        private final Map<String, ModuleReference> found = new LinkedHashMap<>();

        Composed(List<ModuleFinder> finders) {
            this.finders = finders;
        }

        @Override
        public synchronized Optional<ModuleReference> find(String name) {
            Objects.requireNonNull(name);
            for (int i = 0; i < finders.size() && !found.containsKey(name); i++) {
                finders.get(i).find(name).ifPresent(reference -> found.put(name, reference));
            }
            return Optional.ofNullable(found.get(name));
        }

        @Override
        public synchronized Set<ModuleReference> findAll() {
            for (ModuleFinder finder : finders) {
                for (ModuleReference reference : finder.findAll()) {
                    found.putIfAbsent(reference.descriptor().name(), reference);
                }
            }
            return ModuleDescriptor.copy(found.values());
        }
    }
}
