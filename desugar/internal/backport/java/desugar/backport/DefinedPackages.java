package desugar.backport;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Vector;

/** Tells the packages that a class loader has defined itself, before Java 9. There it keeps them in one map with those that it has looked up. */
public final class DefinedPackages {
    private DefinedPackages() {}

    static Package find(ClassLoader loader, String name) {
        Package known = own(loader, name);
        if (known != null) {
            return known;
        }
        for (Object type : classesOf(loader)) {
            if (((Class<?>) type).getName().startsWith(name) && ((Class<?>) type).getPackageName().equals(name)) {
                return define(loader, name);
            }
        }
        // A loader asks about itself before it calls definePackage, which here refuses a package that an ancestor has.
        Package inherited = inherited(loader, name);
        Class<?> caller = inherited == null ? null : CallerLoader.caller();
        return caller != null && caller.isInstance(loader) ? inherited : null;
    }

    public static Package[] all(ClassLoader loader) {
        for (Object type : classesOf(loader)) {
            define(loader, ((Class<?>) type).getPackageName());
        }
        List<Package> defined = new ArrayList<>();
        Map<String, Package> packages = packagesOf(loader);
        synchronized (packages) {
            for (Package each : packages.values()) {
                if (isOf(loader, each)) {
                    defined.add(each);
                }
            }
        }
        return defined.toArray(new Package[0]);
    }

    /** Returns the loader's own package, and makes one without a manifest's values if it has none. */
    static Package define(ClassLoader loader, String name) {
        Map<String, Package> packages = packagesOf(loader);
        synchronized (packages) {
            if (!isOf(loader, packages.get(name))) {
                try {
                    Class<String> text = String.class;
                    Constructor<Package> constructor = Package.class.getDeclaredConstructor(text, text, text, text, text, text, text, URL.class, ClassLoader.class);
                    constructor.setAccessible(true);
                    packages.put(name, constructor.newInstance(name, null, null, null, null, null, null, null, loader));
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
            }
            return packages.get(name);
        }
    }

    private static Package own(ClassLoader loader, String name) {
        Map<String, Package> packages = packagesOf(loader);
        synchronized (packages) {
            return isOf(loader, packages.get(name)) ? packages.get(name) : null;
        }
    }

    private static Package inherited(ClassLoader loader, String name) {
        try {
            Method getPackage = ClassLoader.class.getDeclaredMethod("getPackage", String.class);
            getPackage.setAccessible(true);
            return loader.getParent() == null ? null : (Package) getPackage.invoke(loader.getParent(), name);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isOf(ClassLoader loader, Package known) {
        return known != null && ClassLoaderMethods.valueOf(known, Package.class, "loader") == loader;
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Package> packagesOf(ClassLoader loader) {
        return (Map<String, Package>) ClassLoaderMethods.valueOf(loader, ClassLoader.class, "packages");
    }

    /** Only HotSpot keeps this list. */
    private static Object[] classesOf(ClassLoader loader) {
        Object classes = ClassLoaderMethods.valueOf(loader, ClassLoader.class, "classes");
        return classes instanceof Vector ? ((Vector<?>) classes).toArray() : new Object[0];
    }
}
