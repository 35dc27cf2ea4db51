package desugar.runtime.lang;

import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Does the work of Instrumentation.redefineModule. */
public final class ModuleInstrumentation {
    private ModuleInstrumentation() {}

    public static void redefine(Instrumentation agent, Module module, Set<Module> reads, Map<String, Set<Module>> exports,
            Map<String, Set<Module>> opens, Set<Class<?>> uses, Map<Class<?>, List<Class<?>>> provides) {
        if (!module.isNamed()) {
            return;
        } else if (JdkModuleApi.IS_PRESENT) {
            JdkModuleApi.call("java.lang.instrument.Instrumentation.redefineModule", agent, Module.toJdk(module), inJdk(reads), inJdk(exports), inJdk(opens), uses, provides);
            return;
        }
        Set<Module> read = Set.copyOf(reads);
        Set<Class<?>> used = Set.copyOf(uses);
        check(module, exports);
        check(module, opens);
        if (!provides.isEmpty()) {
            throw new UnsupportedOperationException("Java 8 finds providers only in META-INF/services, so none can be added to " + module);
        }
        read.forEach(other -> module.grant("reads", other));
        exports.forEach((packageName, targets) -> targets.forEach(other -> module.grant("exports " + packageName, other)));
        opens.forEach((packageName, targets) -> targets.forEach(other -> module.grant("opens " + packageName, other)));
        used.forEach(service -> module.grant("uses " + service.getName(), null));
    }

    private static void check(Module module, Map<String, Set<Module>> directives) {
        directives.forEach((packageName, targets) -> {
            if (!module.isExported(packageName, module)) { // A module exports all its packages to itself.
                throw new IllegalArgumentException(packageName + " not in module " + module.getName());
            } else if (targets.isEmpty()) {
                throw new IllegalArgumentException("set of targets is empty");
            }
            targets.forEach(Objects::requireNonNull);
        });
    }

    private static Set<Object> inJdk(Set<Module> modules) {
        Set<Object> real = new HashSet<>();
        modules.forEach(module -> real.add(Module.toJdk(module)));
        return real;
    }

    private static Map<String, Set<Object>> inJdk(Map<String, Set<Module>> directives) {
        Map<String, Set<Object>> real = new HashMap<>();
        directives.forEach((packageName, targets) -> real.put(packageName, inJdk(targets)));
        return real;
    }
}
