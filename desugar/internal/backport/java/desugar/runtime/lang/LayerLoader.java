package desugar.runtime.lang;

import desugar.runtime.lang.module.ModuleReader;
import desugar.runtime.lang.module.ModuleReference;
import desugar.runtime.lang.module.ResolvedModule;
import desugar.runtime.lang.module.Resolver;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Loads some modules of a layer on Java 8. A package comes from one of them, or from a module that they read, or else from the parent. */
final class LayerLoader extends SecureClassLoader {
    static {
        registerAsParallelCapable();
    }

    /** It holds the loader's named modules, and nothing else holds it for sure. */
    private final Module unnamed = Module.unnamedOf(this);

    private final Map<String, ModuleReference> references = new LinkedHashMap<>();
    private final Map<String, Module> suppliers = new HashMap<>();
    private final Map<String, ModuleReader> readers = new HashMap<>();

    LayerLoader(ClassLoader parent) {
        super(parent);
    }

    void add(ResolvedModule module, ModuleLayer layer) {
        references.put(module.name(), module.reference());
        for (ResolvedModule other : module.reads()) {
            Module supplier = layer.moduleOf(other);
            for (String packageName : Resolver.exportedTo(module.name(), other.reference().descriptor())) {
                Module first = supplier.getClassLoader() == this ? null : suppliers.put(packageName, supplier);
                if (first != null && first.getClassLoader() != supplier.getClassLoader()) {
                    throw new LayerInstantiationException("Package " + packageName + " cannot be imported from multiple loaders");
                }
            }
        }
    }

    private static String packageOf(String name, char separator) {
        return name.substring(0, Math.max(0, name.lastIndexOf(separator))).replace('/', '.');
    }

    private ModuleReader readerOf(String module) throws IOException {
        synchronized (readers) {
            if (!readers.containsKey(module)) {
                readers.put(module, references.get(module).open());
            }
            return readers.get(module);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            // A module may have brought copies of the support classes, but must agree with the rest of the program on those.
            boolean isShared = name.startsWith(LayerLoader.class.getName().replace("lang.LayerLoader", ""));
            if (loaded == null && isShared) {
                try {
                    return Class.forName(name, false, LayerLoader.class.getClassLoader());
                } catch (ClassNotFoundException onlyTheModuleNeedsIt) {
                    loaded = null;
                }
            }
            if (loaded != null || unnamed.neighbour(packageOf(name, '.')) != null) {
                return loaded != null ? loaded : findClass(name);
            }
            Module supplier = suppliers.get(packageOf(name, '.'));
            return Class.forName(name, false, supplier != null ? supplier.getClassLoader() : getParent());
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Module module = unnamed.neighbour(packageOf(name, '.'));
        if (module == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            ModuleReader reader = readerOf(module.getName());
            ByteBuffer file = reader.read(name.replace('.', '/') + ".class").orElseThrow(() -> new ClassNotFoundException(name));
            try {
                return defineClass(name, file, new CodeSource(toUrl(references.get(module.getName()).location()), (CodeSigner[]) null));
            } finally {
                reader.release(file);
            }
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private static URL toUrl(Optional<URI> location) {
        try {
            return location.isPresent() ? location.get().toURL() : null;
        } catch (IOException | IllegalArgumentException hasNoHandler) {
            return null;
        }
    }

    @Override
    protected URL findResource(String module, String name) throws IOException {
        return references.containsKey(module) ? toUrl(readerOf(module).find(name)) : null;
    }

    /** No resource is hidden, since on Java 8 a class gets those of its own module from here too. */
    private List<URL> ownResources(String name) throws IOException {
        Module owner = unnamed.neighbour(packageOf(name, '/'));
        List<URL> found = new ArrayList<>();
        for (String module : references.keySet()) {
            URL url = owner == null || module.equals(owner.getName()) ? findResource(module, name) : null;
            if (url != null) {
                found.add(url);
            }
        }
        return found;
    }

    @Override
    protected URL findResource(String name) {
        try {
            List<URL> found = ownResources(name);
            return found.isEmpty() ? null : found.get(0);
        } catch (IOException unreadable) {
            return null;
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        return Collections.enumeration(ownResources(name));
    }

    @Override
    public URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = ownResources(name);
        found.addAll(Collections.list((getParent() != null ? getParent() : getPlatformClassLoader()).getResources(name)));
        return Collections.enumeration(found);
    }
}
