package desugar.runtime.lang;

import desugar.runtime.lang.module.ModuleDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Serves code that takes modules for granted, but calls their methods through reflection. No class has those that are backports, so stand-ins take their place. */
public final class ModuleReflection {
    private ModuleReflection() {}

    public static Method getMethod(Class<?> owner, String name, Class<?>[] parameters) throws NoSuchMethodException {
        Method standIn = standIn(owner, name, parameters);
        return standIn != null ? standIn : owner.getMethod(name, parameters);
    }

    public static MethodHandle findVirtual(Lookup lookup, Class<?> owner, String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
        Method standIn = standIn(owner, name, type.parameterArray());
        return standIn != null ? lookup.unreflect(standIn).bindTo(lookup) : lookup.findVirtual(owner, name, type);
    }

    private static Method standIn(Class<?> owner, String name, Class<?>[] parameters) {
        if (owner != Class.class && owner != ClassLoader.class && owner != Module.class && owner != MethodHandles.class && !owner.getName().equals("java.lang.instrument.Instrumentation")) {
            return null;
        }
        List<Class<?>> types = new ArrayList<>(Arrays.asList(Lookup.class, owner));
        types.addAll(Arrays.asList(parameters != null ? parameters : new Class<?>[0]));
        try {
            return (owner.isInterface() ? OfInstrumentation.class : StandIns.class).getDeclaredMethod(name, types.toArray(new Class<?>[0]));
        } catch (NoSuchMethodException isNoBackport) {
            return null;
        }
    }

    /** Returns the arguments with which to invoke a method, which for a stand-in begin with the caller and the receiver. */
    public static Object[] argumentsOf(Method method, Object receiver, Object[] arguments, Lookup caller) {
        if (method == null || method.getDeclaringClass() != StandIns.class && method.getDeclaringClass() != OfInstrumentation.class) {
            return arguments;
        }
        List<Object> all = new ArrayList<>(Arrays.asList(caller, receiver));
        all.addAll(Arrays.asList(arguments != null ? arguments : new Object[0]));
        return all.toArray();
    }

    public static final class StandIns {
        public static Module getModule(Lookup caller, Class<?> self) {
            return Module.of(self);
        }

        public static String getPackageName(Lookup caller, Class<?> self) {
            return self.getPackageName();
        }

        public static Module getUnnamedModule(Lookup caller, ClassLoader self) {
            return Module.unnamedOf(self);
        }

        public static Lookup privateLookupIn(Lookup caller, MethodHandles none, Class<?> target, Lookup lookup) throws IllegalAccessException {
            return MethodHandles.privateLookupIn(target, lookup);
        }

        public static ModuleDescriptor getDescriptor(Lookup caller, Module self) {
            return ModuleDescriptor.of(self);
        }

        public static ModuleLayer getLayer(Lookup caller, Module self) {
            return ModuleLayer.of(self);
        }

        public static Module addReads(Lookup caller, Module self, Module other) {
            return self.addReads(other, caller);
        }

        public static Module addExports(Lookup caller, Module self, String packageName, Module other) {
            return self.addExports(packageName, other, caller);
        }

        public static Module addOpens(Lookup caller, Module self, String packageName, Module other) {
            return self.addOpens(packageName, other, caller);
        }

        public static Module addUses(Lookup caller, Module self, Class<?> service) {
            return self.addUses(service, caller);
        }

        public static InputStream getResourceAsStream(Lookup caller, Module self, String name) throws IOException {
            return self.getResourceAsStream(name, caller);
        }
    }

    /** These are apart, since a runtime may lack java.instrument. */
    public static final class OfInstrumentation {
        public static void redefineModule(Lookup caller, Instrumentation self, Module module, Set<Module> reads, Map<String, Set<Module>> exports,
                Map<String, Set<Module>> opens, Set<Class<?>> uses, Map<Class<?>, List<Class<?>>> provides) {
            ModuleInstrumentation.redefine(self, module, reads, exports, opens, uses, provides);
        }

        public static boolean isModifiableModule(Lookup caller, Instrumentation self, java.lang.Module module) {
            return self.isModifiableModule(module);
        }
    }
}
