import java.io.File;
import java.util.*;
import org.jf.dexlib2.*;
import org.jf.dexlib2.analysis.*;
import org.jf.dexlib2.iface.*;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jf.dexlib2.immutable.ImmutableClassDef;

/**
 * Checks every method in archives of dex files. It prints one line for each that fails, and then how many it checked.
 * Supertypes come from the same archive, or else from this JVM.
 */
public class CheckDex {
    public static void main(String[] archives) throws Exception {
        int checked = 0;
        for (String archive : archives) {
            Map<String, ClassDef> classes = new TreeMap<>();
            var container = DexFileFactory.loadDexContainer(new File(archive), Opcodes.forApi(28));
            for (String name : container.getDexEntryNames()) {
                for (ClassDef c : container.getEntry(name).getDexFile().getClasses()) {
                    if (classes.put(c.getType(), c) != null) System.out.println(c.getType() + ": is in two files");
                }
            }
            Types types = new Types(classes);
            for (ClassDef c : classes.values()) {
                for (Method method : c.getMethods()) {
                    if (method.getImplementation() == null) continue;
                    checked++;
                    try {
                        new MethodCheck(types, method).run();
                    } catch (RuntimeException e) {
                        String why = (e instanceof MethodCheck.Fault ? e.getMessage() : e.toString()).replace('\n', ' ');
                        System.out.println(c.getType() + method.getName() + method.getParameterTypes() + ": " + why);
                    }
                }
            }
        }
        System.out.println("checked " + checked);
    }

    static class Types implements ClassProvider {
        final Map<String, ClassDef> own;
        final Map<String, Optional<ClassDef>> platform = new HashMap<>();
        final Map<String, Map<String, Integer>> methodFlags = new HashMap<>();
        final ClassPath path;

        Types(Map<String, ClassDef> own) {
            this.own = own;
            path = new ClassPath(List.of(this), false, ClassPath.NOT_ART);
        }

        @Override
        public ClassDef getClassDef(String type) {
            return own.containsKey(type) ? own.get(type) : platform.computeIfAbsent(type, Types::reflect).orElse(null);
        }

        static Optional<ClassDef> reflect(String type) {
            try {
                Class<?> c = Class.forName(type.substring(1, type.length() - 1).replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
                Class<?> parent = c.isInterface() ? Object.class : c.getSuperclass();
                List<String> interfaces = Arrays.stream(c.getInterfaces()).map(Class::descriptorString).toList();
                return Optional.of(new ImmutableClassDef(type, c.getModifiers(), parent == null ? null : parent.descriptorString(), interfaces, null, null, null, null));
            } catch (ClassNotFoundException e) {
                return Optional.empty();
            }
        }

        /** Returns the flags of a method that a class of the archive itself declares, or null. */
        Integer flagsOf(MethodReference method) {
            if (!own.containsKey(method.getDefiningClass())) return null;
            return methodFlags.computeIfAbsent(method.getDefiningClass(), type -> {
                Map<String, Integer> flags = new HashMap<>();
                for (Method m : own.get(type).getMethods()) flags.put(m.getName() + m.getParameterTypes() + m.getReturnType(), m.getAccessFlags());
                return flags;
            }).get(method.getName() + method.getParameterTypes() + method.getReturnType());
        }

        /** As in the verifiers, anything passes for an interface, and so does what involves an unknown class. */
        boolean mayAssign(String to, String from) {
            if (to.equals(from) || to.equals("Ljava/lang/Object;")) return true;
            if (to.length() == 1 || from.length() == 1) return false;
            if (to.startsWith("[")) return from.startsWith("[") ? mayAssign(to.substring(1), from.substring(1)) : getClassDef(from) == null;
            ClassDef wanted = getClassDef(to);
            if (wanted == null || AccessFlags.INTERFACE.isSet(wanted.getAccessFlags())) return true;
            if (from.startsWith("[")) return false;
            while (from != null && !from.equals(to)) {
                ClassDef c = getClassDef(from);
                if (c == null) return true;
                from = c.getSuperclass();
            }
            return from != null;
        }
    }
}
