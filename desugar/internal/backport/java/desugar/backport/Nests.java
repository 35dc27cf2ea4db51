package desugar.backport;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Finds the nest that a lowered class had. Its host lists the members in an attribute that the JVM ignores, so the class file
 * is read. Where there is none, as on Android, a nest is taken to be all that lies in a top-level class, which is javac's rule.
 */
final class Nests {
    private static final Method GET_NEST_HOST = ClassAttributes.methodOfClass("getNestHost"), GET_NEST_MEMBERS = ClassAttributes.methodOfClass("getNestMembers");

    /** The values hold only names, so that they keep no class loaded. */
    private static final Map<Class<?>, Nests> KNOWN = Collections.synchronizedMap(new WeakHashMap<Class<?>, Nests>());

    private boolean hasClassFile;
    /** This is set only if the class's own name does not begin with its host's. */
    private String host;
    private final List<String> members = new ArrayList<>();

    private Nests() {}

    static Class<?> hostOf(Class<?> type) {
        if (type.isArray() || type.isPrimitive()) {
            return type;
        }
        if (GET_NEST_HOST != null) {
            type = (Class<?>) ClassAttributes.askJvm(GET_NEST_HOST, type);
        }
        type = sourceOf(type);
        Nests own = of(type);
        if (!own.hasClassFile) {
            return NestReflection.topLevel(type);
        }
        if (own.host != null) {
            return hostNamed(own.host, type);
        }
        String name = type.getName();
        Class<?> host = type;
        for (int end = name.indexOf('$'); end >= 0 && host == type; end = name.indexOf('$', end + 1)) {
            host = hostNamed(name.substring(0, end), type);
        }
        return host;
    }

    /** Returns the class of a name if it lists the member, and otherwise the member. */
    private static Class<?> hostNamed(String name, Class<?> member) {
        Class<?> host = ClassAttributes.beside(member, name);
        return host != null && of(host).members.contains(member.getName()) ? host : member;
    }

    /** A lambda's class, and one that holds an interface's code, belong to the nest of the class that they were made for. */
    private static Class<?> sourceOf(Class<?> type) {
        String name = type.getName();
        int end = name.contains("$$Companion") ? name.indexOf("$$Companion") : name.indexOf("$$Lambda");
        Class<?> source = end > 0 && type.isSynthetic() ? ClassAttributes.beside(type, name.substring(0, end)) : null;
        return source != null ? source : type;
    }

    static Class<?>[] membersOf(Class<?> host) {
        Class<?>[] real = (Class<?>[]) ClassAttributes.askJvm(GET_NEST_MEMBERS, host);
        if (real != null && real.length > 1) {
            return real;
        }
        List<Class<?>> all = new ArrayList<>();
        all.add(host);
        if (of(host).hasClassFile) {
            for (String name : of(host).members) {
                Class<?> member = ClassAttributes.beside(host, name);
                if (member != null) {
                    all.add(member);
                }
            }
        } else if (!host.isArray() && !host.isPrimitive()) {
            Class<?>[] listed = ClassAttributes.classes(host, "member");
            if (listed != null) {
                all.addAll(Arrays.asList(listed));
            } else {
                addEnclosed(host, all);
            }
        }
        return all.toArray(new Class<?>[0]);
    }

    /** Adds the member classes and the anonymous ones, which the compiler numbers from 1. */
    private static void addEnclosed(Class<?> outer, List<Class<?>> all) {
        List<Class<?>> enclosed = new ArrayList<>(Arrays.asList(outer.getDeclaredClasses()));
        Class<?> anonymous;
        for (int number = 1; (anonymous = ClassAttributes.beside(outer, outer.getName() + '$' + number)) != null; number++) {
            enclosed.add(anonymous);
        }
        for (Class<?> inner : enclosed) {
            all.add(inner);
            addEnclosed(inner, all);
        }
    }

    private static Nests of(Class<?> type) {
        Nests nest = KNOWN.get(type);
        if (nest == null) {
            KNOWN.put(type, nest = read(type));
        }
        return nest;
    }

    private static Nests read(Class<?> type) {
        Nests nest = new Nests();
        if (type.getClassLoader() == null && GET_NEST_HOST == null) {
            return nest; // The JDK's own classes have had nests since there are any.
        }
        try (InputStream file = type.getResourceAsStream('/' + type.getName().replace('.', '/') + ".class")) {
            if (file != null) {
                nest.hasClassFile = true;
                nest.parse(new DataInputStream(new BufferedInputStream(file)), type.getName());
            }
            return nest;
        } catch (IOException e) {
            throw new LinkageError("cannot read the class file of " + type.getName(), e);
        }
    }

    private void parse(DataInputStream in, String name) throws IOException {
        read(in, 8);
        String[] texts = readPool(in);
        read(in, 6);
        read(in, 2 * in.readUnsignedShort());
        for (int fieldsAndMethods = 0; fieldsAndMethods < 2; fieldsAndMethods++) {
            for (int count = in.readUnsignedShort(); count > 0; count--) {
                read(in, 6);
                for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                    read(in, 2);
                    read(in, in.readInt());
                }
            }
        }
        String pkg = name.substring(0, name.lastIndexOf('.') + 1);
        for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
            String attribute = texts[in.readUnsignedShort()];
            byte[] data = read(in, in.readInt());
            if (attribute.equals("DesugaredNestHost")) {
                host = pkg + new String(data, "UTF-8");
            } else if (attribute.equals("DesugaredNestMembers")) {
                for (String member : new String(data, "UTF-8").split(";")) {
                    members.add(member.startsWith("/") ? pkg + member.substring(1) : name + '$' + member);
                }
            }
        }
    }

    /** Returns the Utf8 constants by their indexes. */
    private static String[] readPool(DataInputStream in) throws IOException {
        String[] texts = new String[in.readUnsignedShort()];
        for (int i = 1; i < texts.length; i++) {
            int tag = in.readUnsignedByte();
            if (tag == 1) {
                texts[i] = in.readUTF();
            } else if (tag == 5 || tag == 6) { // A long or a double takes two indexes.
                in.readLong();
                i++;
            } else { // These are a MethodHandle, then the kinds that hold one index, and then all others.
                read(in, tag == 15 ? 3 : tag == 7 || tag == 8 || tag == 16 || tag == 19 || tag == 20 ? 2 : 4);
            }
        }
        return texts;
    }

    private static byte[] read(DataInputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }
}
