package desugar.runtime.lang.module;

import desugar.runtime.lang.module.ModuleDescriptor.Exports;
import desugar.runtime.lang.module.ModuleDescriptor.Provides;
import desugar.runtime.lang.module.ModuleDescriptor.Requires;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Makes one configuration, by the steps that the documentation of java.lang.module gives. */
public final class Resolver {
    private final ModuleFinder before, after;
    private final Configuration result;
    private final Deque<ModuleDescriptor> pending = new ArrayDeque<>();
    private boolean hasAutomaticModules;

    Resolver(ModuleFinder before, List<Configuration> parents, ModuleFinder after) {
        this.before = Objects.requireNonNull(before);
        this.after = Objects.requireNonNull(after);
        result = new Configuration(new ArrayList<>(parents));
        if (result.parents().isEmpty()) {
            throw new IllegalArgumentException("'parents' is empty");
        }
    }

    Configuration resolve(Collection<String> roots, boolean bindsServices) {
        for (String root : roots) {
            enumerate(root, "");
        }
        enumerateRequired();
        while (bindsServices && addProviders()) {
            enumerateRequired();
        }
        Set<ResolvedModule> acyclic = new HashSet<>();
        for (ResolvedModule module : result.modules.values()) {
            refuseCycles(module, new LinkedHashSet<>(), acyclic);
        }
        for (ResolvedModule module : result.modules.values()) {
            module.reads = readBy(module);
            checkSuppliers(module);
        }
        return result;
    }

    private void enumerate(String name, String requiredBy) {
        if (result.modules.containsKey(name)) {
            return;
        }
        ModuleReference reference = before.find(name).orElse(null);
        if (reference != null) {
            add(reference);
        } else if (!result.findModule(name).isPresent()) {
            add(after.find(name).orElseThrow(() -> new FindException("Module " + name + " not found" + requiredBy)));
        }
    }

    private boolean add(ModuleReference reference) {
        boolean isNew = result.modules.putIfAbsent(reference.descriptor().name(), new ResolvedModule(result, reference)) == null;
        if (isNew) {
            pending.add(reference.descriptor());
        }
        return isNew;
    }

    private void enumerateRequired() {
        for (ModuleDescriptor module; (module = pending.poll()) != null; ) {
            if (module.isAutomatic() && !hasAutomaticModules) {
                hasAutomaticModules = true;
                observable().stream().filter(reference -> reference.descriptor().isAutomatic()).forEach(this::add);
            }
            for (Requires requires : module.requires()) {
                if (!requires.modifiers().contains(Requires.Modifier.STATIC)) {
                    enumerate(requires.name(), ", required by " + module.name());
                }
            }
        }
    }

    private Collection<ModuleReference> observable() {
        Map<String, ModuleReference> byName = new LinkedHashMap<>();
        for (ModuleReference reference : before.findAll()) {
            byName.put(reference.descriptor().name(), reference);
        }
        for (ModuleReference reference : after.findAll()) {
            if (!result.findModule(reference.descriptor().name()).isPresent()) {
                byName.putIfAbsent(reference.descriptor().name(), reference);
            }
        }
        return byName.values();
    }

    private List<ResolvedModule> modulesOfLineage(Configuration configuration) {
        List<ResolvedModule> modules = new ArrayList<>();
        for (Configuration each : configuration.lineage) {
            modules.addAll(each.modules.values());
        }
        return modules;
    }

    /** Returns whether it found a module that was not there yet. */
    private boolean addProviders() {
        Set<String> used = new HashSet<>();
        for (ResolvedModule module : modulesOfLineage(result)) {
            used.addAll(module.descriptor().uses());
        }
        boolean grew = false;
        for (ModuleReference reference : observable()) {
            for (Provides provides : reference.descriptor().provides()) {
                grew |= used.contains(provides.service()) && add(reference);
            }
        }
        return grew;
    }

    private void refuseCycles(ResolvedModule module, Set<String> path, Set<ResolvedModule> acyclic) {
        if (module == null || acyclic.contains(module)) {
            return;
        } else if (!path.add(module.name())) {
            List<String> names = new ArrayList<>(path);
            throw new ResolutionException("Cycle detected: " + String.join(" -> ", names.subList(names.indexOf(module.name()), names.size())) + " -> " + module.name());
        }
        for (Requires requires : module.descriptor().requires()) {
            refuseCycles(result.modules.get(requires.name()), path, acyclic);
        }
        path.remove(module.name());
        acyclic.add(module);
    }

    private Set<ResolvedModule> readBy(ResolvedModule module) {
        Set<ResolvedModule> read = new LinkedHashSet<>();
        if (module.descriptor().isAutomatic()) {
            read.addAll(modulesOfLineage(result));
        }
        for (Requires requires : module.descriptor().requires()) {
            result.findModule(requires.name()).ifPresent(other -> addWithImplied(other, true, read));
        }
        read.remove(module);
        return read;
    }

    /**
     * Whoever reads a module also reads those that it requires transitively. For an automatic module those
     * are all other automatic ones. The JDK applies that only where a module of the new configuration names it.
     */
    private void addWithImplied(ResolvedModule module, boolean isNamedByNewModule, Set<ResolvedModule> read) {
        if (module.descriptor().isAutomatic() && isNamedByNewModule) {
            modulesOfLineage(module.configuration()).stream().filter(other -> other.descriptor().isAutomatic()).forEach(read::add);
        }
        if (!read.add(module)) {
            return;
        }
        for (Requires requires : module.descriptor().requires()) {
            if (requires.modifiers().contains(Requires.Modifier.TRANSITIVE)) {
                module.configuration().findModule(requires.name()).ifPresent(other -> addWithImplied(other, module.configuration() == result, read));
            }
        }
    }

    /** Such a module may name services of the one that is absent. */
    private static boolean lacksOptionalModule(ResolvedModule module) {
        return lacks(module, false) || module.reads.stream().anyMatch(other -> lacks(other, true));
    }

    private static boolean lacks(ResolvedModule module, boolean onlyTransitive) {
        return module.descriptor().requires().stream().anyMatch(requires -> !module.configuration().findModule(requires.name()).isPresent()
                && (!onlyTransitive || requires.modifiers().contains(Requires.Modifier.TRANSITIVE)));
    }

    /** Each name and each package that a module sees must come from just one module. */
    private static void checkSuppliers(ResolvedModule module) {
        String name = module.name();
        Set<String> names = new HashSet<>();
        Map<String, String> suppliers = new HashMap<>();
        for (String packageName : module.descriptor().packages()) {
            suppliers.put(packageName, name);
        }
        for (ResolvedModule other : module.reads) {
            if (other.name().equals(name) || !names.add(other.name())) {
                throw new ResolutionException("Module " + name + (other.name().equals(name) ? " reads another" : " reads more than one") + " module named " + other.name());
            }
            for (String packageName : exportedTo(name, other.descriptor())) {
                String first = suppliers.put(packageName, other.name());
                if (name.equals(first)) {
                    throw new ResolutionException("Module " + name + " contains package " + packageName + ", module " + other.name() + " exports package " + packageName + " to " + name);
                } else if (first != null) {
                    throw new ResolutionException("Modules " + first + " and " + other.name() + " export package " + packageName + " to module " + name);
                }
            }
        }
        List<String> services = new ArrayList<>(module.descriptor().uses());
        module.descriptor().provides().forEach(provides -> services.add(provides.service()));
        for (String service : services) {
            String packageName = ModulePath.packageOfFile(service.replace('.', '/'));
            if (!module.descriptor().isAutomatic() && !suppliers.containsKey(packageName) && !lacksOptionalModule(module)) {
                throw new ResolutionException("Module " + name + " does not read a module that exports " + packageName + " to " + name);
            }
        }
    }

    public static Collection<String> exportedTo(String reader, ModuleDescriptor module) {
        List<String> packages = new ArrayList<>();
        for (Exports exports : module.exports()) {
            if (!exports.isQualified() || exports.targets().contains(reader)) {
                packages.add(exports.source());
            }
        }
        return module.isAutomatic() ? module.packages() : packages;
    }
}
