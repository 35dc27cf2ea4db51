package desugar.runtime.lang.module;

import desugar.backport.Replaces;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

@Replaces(java.lang.module.ModuleFinder.class)
public interface ModuleFinder {
    Optional<ModuleReference> find(String name);

    Set<ModuleReference> findAll();

    static ModuleFinder ofSystem() {
        return ModuleFinders.ofSystem();
    }

    static ModuleFinder of(Path... entries) {
        return ModuleFinders.of(entries);
    }

    static ModuleFinder compose(ModuleFinder... finders) {
        return ModuleFinders.compose(finders);
    }
}
