package desugar.backport;

import desugar.backport.Backports.Caller;
import desugar.runtime.lang.JdkModuleApi;
import desugar.runtime.lang.Module;
import desugar.runtime.lang.ModuleInstrumentation;
import desugar.runtime.lang.ModuleLayer;
import desugar.runtime.lang.ModuleTransformer;
import desugar.runtime.lang.StackTraceElements;
import desugar.runtime.lang.module.ModuleDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.IllegalClassFormatException;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandles.Lookup;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;

/** These are the members that the support class leaves out. */
@Backports(java.lang.Module.class)
final class ModuleMethods {
    public static ModuleDescriptor getDescriptor(Module self) {
        return ModuleDescriptor.of(self);
    }

    public static ModuleLayer getLayer(Module self) {
        return ModuleLayer.of(self);
    }

    public static Module addReads(Module self, Module other, @Caller Lookup caller) {
        return self.addReads(other, caller);
    }

    public static Module addExports(Module self, String packageName, Module other, @Caller Lookup caller) {
        return self.addExports(packageName, other, caller);
    }

    public static Module addOpens(Module self, String packageName, Module other, @Caller Lookup caller) {
        return self.addOpens(packageName, other, caller);
    }

    public static Module addUses(Module self, Class<?> service, @Caller Lookup caller) {
        return self.addUses(service, caller);
    }

    public static InputStream getResourceAsStream(Module self, String name, @Caller Lookup caller) throws IOException {
        return self.getResourceAsStream(name, caller);
    }

    /** This serves the JDK's own class, from Java 9 to 21. */
    public static boolean isNativeAccessEnabled(java.lang.Module self) {
        return JdkModuleApi.isNativeAccessEnabled(self, self.getName());
    }
}

@Backports({Class.class, ClassLoader.class, ResourceBundle.class})
final class ModuleUses {
    public static Module getModule(Class<?> self) {
        return Module.of(self);
    }

    public static Module getUnnamedModule(ClassLoader self) {
        return Module.unnamedOf(self);
    }

    public static Class<?> forName(Module module, String name) {
        Objects.requireNonNull(module);
        Objects.requireNonNull(name);
        if (JdkModuleApi.IS_PRESENT) {
            return JdkModuleApi.call("java.lang.Class.forName", null, Module.toJdk(module), name);
        }
        try {
            Class<?> found = Class.forName(name, false, module.getClassLoader());
            return !found.isArray() && Module.of(found) == module ? found : null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    public static ResourceBundle getBundle(String name, Module module, @Caller Lookup caller) {
        return getBundle(name, Locale.getDefault(), module, caller);
    }

    public static ResourceBundle getBundle(String name, Locale locale, Module module, @Caller Lookup caller) {
        if (module.isNamed() && JdkModuleApi.IS_PRESENT) {
            return JdkModuleApi.callAs(caller, "java.util.ResourceBundle.getBundle", null, name, locale, Module.toJdk(module));
        }
        ClassLoader loader = module.getClassLoader();
        return BundleChanges.getBundle(name, locale, loader != null ? loader : ClassLoader.getPlatformClassLoader(), 9);
    }
}

@Backports(StackTraceElement.class)
final class StackTraceElementMethods {
    public static StackTraceElement create(String loader, String module, String version, String type, String method, String file, int line) {
        return StackTraceElements.create(new String[] {loader, module, version}, type, method, file, line);
    }

    public static String getClassLoaderName(StackTraceElement self) {
        return StackTraceElements.get(self, StackTraceElements.LOADER_NAME);
    }

    public static String getModuleName(StackTraceElement self) {
        return StackTraceElements.get(self, StackTraceElements.MODULE_NAME);
    }

    public static String getModuleVersion(StackTraceElement self) {
        return StackTraceElements.get(self, StackTraceElements.MODULE_VERSION);
    }
}

@Backports({Instrumentation.class, ClassFileTransformer.class})
final class InstrumentationMethods {
    public static void redefineModule(Instrumentation self, Module module, Set<Module> reads, Map<String, Set<Module>> exports,
            Map<String, Set<Module>> opens, Set<Class<?>> uses, Map<Class<?>, List<Class<?>>> provides) {
        ModuleInstrumentation.redefine(self, module, reads, exports, opens, uses, provides);
    }

    public static boolean isModifiableModule(Instrumentation self, Module module) {
        Objects.requireNonNull(module);
        return !JdkModuleApi.IS_PRESENT || JdkModuleApi.<Boolean>call("java.lang.instrument.Instrumentation.isModifiableModule", self, Module.toJdk(module));
    }

    /** The specification of this default is that it changes nothing. */
    public static byte[] transform(ClassFileTransformer self, ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] file) {
        return null;
    }

    public static byte[] transform(ClassFileTransformer self, Module module, ClassLoader loader, String name, Class<?> redefined,
            ProtectionDomain domain, byte[] file) throws IllegalClassFormatException {
        return self.transform(loader, name, redefined, domain, file);
    }
}

/** From Java 9 on, the JVM calls the transform method that takes a module. */
@Backports
@Changed(in = 9, of = Instrumentation.class, onAndroid = 0, downTo = 8)
final class InstrumentationChanges {
    public static void addTransformer(Instrumentation self, ClassFileTransformer transformer) {
        self.addTransformer(ModuleTransformer.of(transformer));
    }

    public static void addTransformer(Instrumentation self, ClassFileTransformer transformer, boolean canRetransform) {
        self.addTransformer(ModuleTransformer.of(transformer), canRetransform);
    }

    public static boolean removeTransformer(Instrumentation self, ClassFileTransformer transformer) {
        return self.removeTransformer(ModuleTransformer.of(transformer));
    }

    public static void setNativeMethodPrefix(Instrumentation self, ClassFileTransformer transformer, String prefix) {
        self.setNativeMethodPrefix(ModuleTransformer.of(transformer), prefix);
    }
}
