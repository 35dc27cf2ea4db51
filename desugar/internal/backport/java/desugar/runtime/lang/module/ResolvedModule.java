package desugar.runtime.lang.module;

import desugar.backport.Replaces;
import desugar.runtime.lang.JdkModuleApi;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

@Replaces(java.lang.module.ResolvedModule.class)
public final class ResolvedModule {
    private static final String API = "java.lang.module.ResolvedModule";

    private final Configuration configuration;
    private final String name;

    /** If this is set, the reference and the readable modules come from it when they are asked for. */
    private final Object real;

    private volatile ModuleReference reference;
    volatile Set<ResolvedModule> reads;

    ResolvedModule(Configuration configuration, ModuleReference reference) {
        this.configuration = configuration;
        this.reference = reference;
        name = reference.descriptor().name();
        real = null;
    }

    ResolvedModule(Object real, Configuration configuration) {
        this.configuration = configuration;
        this.real = real;
        name = JdkModuleApi.call(API + ".name", real);
    }

    public static ResolvedModule fromJdk(Object real) {
        return real == null ? null : Configuration.fromJdk(JdkModuleApi.call(API + ".configuration", real)).findModule(JdkModuleApi.call(API + ".name", real)).get();
    }

    public Configuration configuration() {
        return configuration;
    }

    public ModuleReference reference() {
        return reference != null ? reference : (reference = ModuleReference.fromJdk(JdkModuleApi.call(API + ".reference", real)));
    }

    ModuleDescriptor descriptor() {
        return reference().descriptor();
    }

    public String name() {
        return name;
    }

    public Set<ResolvedModule> reads() {
        if (reads == null) {
            Set<ResolvedModule> found = new LinkedHashSet<>();
            for (Object other : JdkModuleApi.<Set<?>>call(API + ".reads", real)) {
                found.add(fromJdk(other));
            }
            reads = found;
        }
        return Collections.unmodifiableSet(reads);
    }

    /** A configuration has one object for each of its modules. */
    @Override
    public boolean equals(Object other) {
        return other == this;
    }

    @Override
    public int hashCode() {
        return configuration.hashCode() ^ name.hashCode();
    }

    @Override
    public String toString() {
        return System.identityHashCode(configuration) + "/" + name;
    }
}
