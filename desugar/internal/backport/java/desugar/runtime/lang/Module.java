package desugar.runtime.lang;

import desugar.backport.DefinedPackages;
import desugar.backport.Replaces;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * On a JVM with modules this stands for one of them. On Java 8 it keeps the books itself, though nothing enforces them there.
 *
 * <p>getDescriptor and getLayer are backports, so that the many jars which only ask for a module's name do not get all of java.lang.module.
 * So are the caller-sensitive methods. Their backports pass the caller's lookup to the methods of the same name here.
 */
@Replaces(java.lang.Module.class)
public final class Module implements AnnotatedElement {
    /** The key of the boot loader, which is null otherwise. */
    private static final Object BOOT_LOADER = new Object();

    /** The modules of loaders that outlive this class. */
    private static final List<Module> PERMANENT = new Vector<>();

    private static final Map<String, Module> SYSTEM = new ConcurrentHashMap<>();

    /** A class keeps its module alive, unless it would keep the loader of the support classes alive with it. */
    private static final ClassValue<Object> OF_CLASS = new ClassValue<Object>() {
        @Override
        protected Object computeValue(Class<?> type) {
            Module module = find(type);
            return isAncestor(Module.class.getClassLoader(), type.getClassLoader()) ? module : new WeakReference<>(module);
        }
    };

    private final Object real;
    private final String name;
    private final ClassLoader loader;

    /** The packages of a module in a layer on Java 8. It is null for any other. */
    private final Set<String> packages;

    /** Directives such as "opens p" and "reads", by the key of the module that they favour. Those for all modules have this one's key. */
    private final WeakIdentityMap<Object, Set<String>> grants = new WeakIdentityMap<>();

    /** In an unnamed module on Java 8, the named ones of its loader, by their packages. */
    private volatile Map<String, Module> neighbours = Collections.emptyMap();

    /** The ModuleDescriptor and ModuleLayer, which those classes fill in. */
    public volatile Object descriptor, layer;

    private Supplier<AnnotatedElement> annotations;

    private Module(Object real, String name, ClassLoader loader, Set<String> packages) {
        this.real = real;
        this.name = name;
        this.loader = loader;
        this.packages = packages;
    }

    public static Module of(Class<?> type) {
        Object known = OF_CLASS.get(type);
        Object module = known instanceof Module ? known : ((Reference<?>) known).get();
        if (module == null) {
            OF_CLASS.remove(type);
            return find(type);
        }
        return (Module) module;
    }

    static Module find(Class<?> type) {
        if (JdkModuleApi.IS_PRESENT) {
            return fromJdk(JdkModuleApi.call("java.lang.Class.getModule", type));
        }
        return of(type.getClassLoader(), type.getPackageName());
    }

    /** On Java 8, returns the module of a class that a loader defines. */
    static Module of(ClassLoader loader, String packageName) {
        String system = loader == null || loader == platformLoader() ? SystemModules.moduleOfDefined(packageName) : null;
        if (system != null) {
            return system(system);
        }
        Module unnamed = unnamedOf(loader);
        return unnamed.neighbours.getOrDefault(packageName, unnamed);
    }

    public static Module unnamedOf(ClassLoader loader) {
        if (JdkModuleApi.IS_PRESENT) {
            return fromJdk(JdkModuleApi.call("java.lang.ClassLoader.getUnnamedModule", loader));
        }
        Module known = Peers.of(loader == null ? BOOT_LOADER : loader);
        return known != null ? known : intern(new Module(null, null, loader, null));
    }

    /** Returns one of the JDK's modules on Java 8. */
    public static Module system(String name) {
        Module module = SYSTEM.get(name);
        if (module == null) {
            boolean isExtension = name.equals("jdk.zipfs") || name.equals("jdk.scripting.nashorn") || name.equals("jdk.crypto.cryptoki");
            SYSTEM.putIfAbsent(name, new Module(null, name, isExtension ? platformLoader() : null, null));
            module = SYSTEM.get(name);
        }
        return module;
    }

    /** Adds a named module to a loader on Java 8. It lasts as long as that loader's unnamed module. */
    public static Module define(String name, ClassLoader loader, Set<String> packages, Supplier<AnnotatedElement> annotations) {
        Module module = new Module(null, name, loader, packages), unnamed = unnamedOf(loader);
        module.annotations = annotations;
        synchronized (unnamed.grants) {
            Map<String, Module> neighbours = new ConcurrentHashMap<>(unnamed.neighbours);
            for (String packageName : packages) {
                neighbours.put(packageName, module);
            }
            neighbours.put("/" + name, module); // The name stays taken even if the module has no package.
            unnamed.neighbours = neighbours;
        }
        return module;
    }

    /** In an unnamed module on Java 8, returns the named module of its loader that has a package, or with a slash first a name. */
    public Module neighbour(String packageName) {
        return neighbours.get(packageName);
    }

    public static Module fromJdk(Object real) {
        Module known = real == null ? null : Peers.<Module>of(real);
        if (known != null || real == null) {
            return known;
        }
        String name = JdkModuleApi.call("java.lang.Module.getName", real);
        return intern(new Module(real, name, JdkModuleApi.<ClassLoader>call("java.lang.Module.getClassLoader", real), null));
    }

    public static Object toJdk(Module self) {
        return self == null ? null : self.real;
    }

    private static Module intern(Module made) {
        Module module = Peers.intern(made.key(), made);
        if (module == made && (isAncestor(made.loader, Module.class.getClassLoader()) || isAncestor(made.loader, ClassLoader.getSystemClassLoader()))) {
            PERMANENT.add(made);
        }
        return module;
    }

    /** A loader counts as its own ancestor. */
    static boolean isAncestor(ClassLoader ancestor, ClassLoader loader) {
        while (loader != null && loader != ancestor) {
            loader = loader.getParent();
        }
        return loader == ancestor;
    }

    private static ClassLoader platformLoader() {
        return ClassLoader.getPlatformClassLoader();
    }

    public boolean isNamed() {
        return name != null;
    }

    public String getName() {
        return name;
    }

    public ClassLoader getClassLoader() {
        return loader;
    }

    private boolean isSystem() {
        return name != null && packages == null;
    }

    private boolean contains(String packageName) {
        return packages != null ? packages.contains(packageName) : SystemModules.contains(name, packageName);
    }

    private Object key() {
        return real != null ? real : name != null ? this : loader != null ? loader : BOOT_LOADER;
    }

    /** On Java 8, records a directive in favour of another module, or for null of all. */
    public void grant(String directive, Module other) {
        Object key = other == null ? this : other.key();
        synchronized (grants) {
            if (grants.get(key) == null) {
                grants.put(key, ConcurrentHashMap.<String>newKeySet());
            }
            grants.get(key).add(directive);
        }
    }

    private boolean hasGranted(String directive, Module other) {
        Set<String> granted = grants.get(other == null ? this : other.key());
        return granted != null && granted.contains(directive);
    }

    public boolean isNativeAccessEnabled() {
        return hasGranted("native", null) || JdkModuleApi.isNativeAccessEnabled(real, name);
    }

    public boolean canRead(Module other) {
        Objects.requireNonNull(other);
        if (name == null || other == this) {
            return true;
        } else if (real != null) {
            return JdkModuleApi.call("java.lang.Module.canRead", real, other.real);
        }
        return hasGranted("reads", other) || other.name == null && hasGranted("reads unnamed", null)
                || isSystem() && other.isSystem() && SystemModules.reads(name, other.name);
    }

    public boolean isExported(String packageName) {
        return real != null ? JdkModuleApi.<Boolean>call("java.lang.Module.isExported", real, packageName) : allows(packageName, null, false);
    }

    public boolean isExported(String packageName, Module other) {
        Objects.requireNonNull(other);
        return real != null ? JdkModuleApi.<Boolean>call("java.lang.Module.isExported", real, packageName, other.real) : allows(packageName, other, false);
    }

    public boolean isOpen(String packageName) {
        return real != null ? JdkModuleApi.<Boolean>call("java.lang.Module.isOpen", real, packageName) : allows(packageName, null, true);
    }

    public boolean isOpen(String packageName, Module other) {
        Objects.requireNonNull(other);
        return real != null ? JdkModuleApi.<Boolean>call("java.lang.Module.isOpen", real, packageName, other.real) : allows(packageName, other, true);
    }

    /**
     * The JDK's packages count as closed, although Java 8 lets setAccessible pass. A library that asks then goes the way that it
     * went on the newer Java, and does not look for private members that only that Java has.
     */
    private boolean allows(String packageName, Module other, boolean deepReflection) {
        Objects.requireNonNull(packageName);
        if (name == null) {
            return true;
        }
        return contains(packageName) && (other == this || declares("opens", packageName, other) || !deepReflection && declares("exports", packageName, other));
    }

    private boolean declares(String directive, String packageName, Module other) {
        if (isSystem() && (directive.equals("opens") ? SystemModules.opens(packageName) : SystemModules.exports(name, packageName))) {
            return true;
        }
        return hasGranted(directive + " " + packageName, null) || other != null && (hasGranted(directive + " " + packageName, other)
                || isSystem() && other.name == null && SystemModules.isGrantedAtLaunch(directive, name, packageName));
    }

    public boolean canUse(Class<?> service) {
        Objects.requireNonNull(service);
        if (real != null) {
            return JdkModuleApi.call("java.lang.Module.canUse", real, service);
        }
        return name == null || hasGranted("uses all", null) || hasGranted("uses " + service.getName(), null)
                || isSystem() && SystemModules.uses(name).contains(service.getName());
    }

    public Module addReads(Module other, Lookup caller) {
        Objects.requireNonNull(other);
        if (name != null && real != null) {
            JdkModuleApi.callAs(caller, "java.lang.Module.addReads", real, other.real);
        } else if (name != null) {
            requireCaller(caller);
            grant("reads", other);
        }
        return this;
    }

    public Module addExports(String packageName, Module other, Lookup caller) {
        if (needsGrant(packageName, other) && real != null) {
            JdkModuleApi.callAs(caller, "java.lang.Module.addExports", real, packageName, other.real);
        } else if (name != null) {
            requireCaller(caller);
            grantPackage("exports", packageName, other);
        }
        return this;
    }

    public Module addOpens(String packageName, Module other, Lookup caller) {
        if (needsGrant(packageName, other) && real != null) {
            JdkModuleApi.callAs(caller, "java.lang.Module.addOpens", real, packageName, other.real);
        } else if (name != null) {
            Module callers = of(caller.lookupClass());
            if (callers != this && !isOpen(packageName, callers)) {
                throw new IllegalCallerException(packageName + " is not open to " + callers);
            }
            grantPackage("opens", packageName, other);
        }
        return this;
    }

    private boolean needsGrant(String packageName, Module other) {
        if (packageName == null) {
            throw new IllegalArgumentException("package is null");
        }
        Objects.requireNonNull(other);
        return name != null;
    }

    /** On Java 8, exports or opens a package of a named module. */
    public void grantPackage(String directive, String packageName, Module other) {
        Objects.requireNonNull(packageName);
        Objects.requireNonNull(other);
        if (hasGranted("open", null)) {
            return;
        } else if (!contains(packageName)) {
            throw new IllegalArgumentException("package " + packageName + " not in contents");
        }
        grant(directive + " " + packageName, other);
    }

    public Module addUses(Class<?> service, Lookup caller) {
        Objects.requireNonNull(service);
        if (name != null && real != null) {
            JdkModuleApi.callAs(caller, "java.lang.Module.addUses", real, service);
        } else if (name != null && !hasGranted("uses all", null)) {
            requireCaller(caller);
            grant("uses " + service.getName(), null);
        }
        return this;
    }

    private void requireCaller(Lookup caller) {
        Module callers = of(caller.lookupClass());
        if (callers != this) {
            throw new IllegalCallerException(callers + " != " + this);
        }
    }

    public Set<String> getPackages() {
        if (real != null) {
            return JdkModuleApi.call("java.lang.Module.getPackages", real);
        } else if (name != null) {
            return packages != null ? packages : SystemModules.packagesOf(name);
        }
        Set<String> names = new HashSet<>();
        if (loader != null) {
            for (Package defined : DefinedPackages.all(loader)) {
                boolean isSystem = loader == platformLoader() && SystemModules.moduleOf(defined.getName()) != null;
                if (!isSystem && !neighbours.containsKey(defined.getName())) {
                    names.add(defined.getName());
                }
            }
        }
        return names;
    }

    public InputStream getResourceAsStream(String resource, Lookup caller) throws IOException {
        if (real != null) {
            return JdkModuleApi.callAs(name == null ? null : caller, "java.lang.Module.getResourceAsStream", real, resource);
        }
        String path = resource.startsWith("/") ? resource.substring(1) : resource;
        String packageName = path.substring(0, Math.max(0, path.lastIndexOf('/'))).replace('/', '.');
        if (name != null && !path.endsWith(".class") && contains(packageName) && !isOpen(packageName, of(caller.lookupClass()))) {
            return null;
        }
        URL url;
        if (loader == null || isSystem()) {
            url = Objects.equals(name, SystemModules.moduleOf(packageName)) ? platformLoader().getResource(path) : null;
        } else {
            url = findResource(path);
        }
        return url == null ? null : url.openStream();
    }

    /** Asks the loader itself, and not its parents. Its methods for that are protected. */
    private URL findResource(String path) throws IOException {
        try {
            for (Class<?> type = loader.getClass(); !type.getName().startsWith("java."); type = type.getSuperclass()) {
                try {
                    return (URL) opened(type.getDeclaredMethod("findResource", String.class, String.class)).invoke(loader, name, path);
                } catch (NoSuchMethodException | NoClassDefFoundError notHere) {
                    continue;
                }
            }
            return name != null ? null : (URL) opened(ClassLoader.class.getDeclaredMethod("findResource", String.class)).invoke(loader, path);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException) {
                throw (RuntimeException) e.getCause();
            }
            throw e.getCause() instanceof IOException ? (IOException) e.getCause() : new IOException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    private static Method opened(Method method) {
        method.setAccessible(true);
        return method;
    }

    /** Object has no annotations, like a module without a module-info class. */
    private AnnotatedElement annotated() {
        return real != null ? (AnnotatedElement) real : annotations != null ? annotations.get() : Object.class;
    }

    @Override
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return annotated().getAnnotation(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return annotated().getAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return annotated().getDeclaredAnnotations();
    }

    /** A module that nobody refers to may be made again, and then has the same hash code. */
    @Override
    public int hashCode() {
        return System.identityHashCode(key());
    }

    @Override
    public boolean equals(Object other) {
        return other == this;
    }

    @Override
    public String toString() {
        return name != null ? "module " + name : "unnamed module @" + Integer.toHexString(hashCode());
    }
}
