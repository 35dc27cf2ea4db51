package desugar.runtime.lang.module;

import desugar.runtime.lang.module.ModuleDescriptor.Builder;
import desugar.runtime.lang.module.ModuleDescriptor.Exports;
import desugar.runtime.lang.module.ModuleDescriptor.Modifier;
import desugar.runtime.lang.module.ModuleDescriptor.Opens;
import desugar.runtime.lang.module.ModuleDescriptor.Requires;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads one module-info.class, as sections 4.1 and 4.7.25 to 4.7.27 of the JVM specification describe it. */
public final class ModuleInfo {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, MODULE = 19, PACKAGE = 20;

    /** The bytes that follow each tag of the constant pool. Zero marks a tag that does not exist. */
    private static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private static final int OLDEST_MAJOR = 53, NEWEST_MAJOR = 69;
    private static final int ACC_OPEN = 0x20, ACC_TRANSITIVE = 0x20, ACC_STATIC_PHASE = 0x40, ACC_SYNTHETIC = 0x1000, ACC_MANDATED = 0x8000, ACC_MODULE = 0x8000;
    private static final String ANNOTATIONS = "RuntimeVisibleAnnotations";

    private static final List<String> UNIQUE_ATTRIBUTES = Arrays.asList(
            "Module", "ModulePackages", "ModuleMainClass", "ModuleTarget", "ModuleHashes", "ModuleResolution", "SourceFile", "SourceDebugExtension");
    private static final List<String> FORBIDDEN_ATTRIBUTES = Arrays.asList(
            "ConstantValue", "Code", "StackMapTable", "Exceptions", "EnclosingMethod", "Signature", "LineNumberTable", "LocalVariableTable",
            "LocalVariableTypeTable", "RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations", "RuntimeVisibleTypeAnnotations",
            "RuntimeInvisibleTypeAnnotations", "Synthetic", "AnnotationDefault", "BootstrapMethods", "MethodParameters");

    private final Map<String, byte[]> attributes = new HashMap<>();
    private DataInputStream in;
    private int major;
    private int[] tags;

    /** Each is a String, or the bytes after the tag. */
    private Object[] constants;

    public ModuleInfo(DataInputStream in) {
        this.in = in;
    }

    /** The finder may be null. */
    ModuleDescriptor read(Supplier<Set<String>> packageFinder) throws IOException {
        Builder builder;
        Set<String> packages = null;
        try {
            readClassFile();
            check(enter("Module"), "Module attribute not found");
            builder = readModule();
            leave();
            if (enter("ModuleMainClass")) {
                builder.mainClass(name(CLASS));
                leave();
            }
            if (enter("ModulePackages")) {
                packages = distinct(names(PACKAGE));
                leave();
            }
        } catch (EOFException e) {
            throw new InvalidModuleDescriptorException("Truncated module-info.class");
        } catch (IllegalArgumentException | IllegalStateException | UTFDataFormatException e) {
            throw new InvalidModuleDescriptorException(e.getMessage());
        }
        if (packages == null && packageFinder != null) {
            try {
                packages = packageFinder.get();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        if (packages != null) {
            for (String named : builder.packages) {
                check(packages.contains(named), "Package " + named + " not found in module");
            }
            builder.packages(packages);
        }
        return builder.build();
    }

    private void readClassFile() throws IOException {
        check(in.readInt() == 0xCAFEBABE, "Bad magic number");
        int minor = in.readUnsignedShort();
        major = in.readUnsignedShort();
        boolean isPreview = major == NEWEST_MAJOR && minor == 0xffff;
        check(major >= OLDEST_MAJOR && major <= NEWEST_MAJOR && (major < 56 || minor == 0 || isPreview), "Unsupported major.minor version " + major + "." + minor);
        tags = new int[in.readUnsignedShort()];
        constants = new Object[tags.length];
        for (int i = 1; i < tags.length; i += tags[i] == LONG || tags[i] == DOUBLE ? 2 : 1) {
            int tag = tags[i] = in.readUnsignedByte();
            check(tag == UTF8 || tag < CONSTANT_SIZES.length && CONSTANT_SIZES[tag] > 0, "Bad constant pool entry: " + i);
            constants[i] = tag == UTF8 ? in.readUTF() : bytes(CONSTANT_SIZES[tag]);
        }
        check(in.readUnsignedShort() == ACC_MODULE, "access_flags should be ACC_MODULE");
        check(name(CLASS).equals("module-info"), "this_class should be module-info");
        check(in.readLong() == 0, "A module has no superclass, interfaces, fields or methods");
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            String name = (String) constant(in.readUnsignedShort(), UTF8);
            check(!FORBIDDEN_ATTRIBUTES.contains(name), "Attribute " + name + " not allowed");
            check(attributes.put(name, bytes(in.readInt())) == null || !UNIQUE_ATTRIBUTES.contains(name), "More than one " + name + " attribute");
        }
    }

    /** A length in the file may be far more than the file has, so it does not decide what is allocated. */
    private byte[] bytes(int length) throws IOException {
        byte[] bytes = length < 0 ? new byte[0] : in.readNBytes(length);
        if (bytes.length != length) {
            throw new EOFException();
        }
        return bytes;
    }

    private boolean enter(String attribute) {
        byte[] content = attributes.get(attribute);
        in = content == null ? null : new DataInputStream(new ByteArrayInputStream(content));
        return content != null;
    }

    private void leave() throws IOException {
        check(in.read() < 0, "An attribute is longer than its content");
    }

    private Builder readModule() throws IOException {
        String name = name(MODULE);
        Builder builder = new Builder(name, modifiers(Modifier.values(), ACC_OPEN, 0, ACC_SYNTHETIC, ACC_MANDATED), false);
        builder.version = optionalText();
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            String required = name(MODULE);
            Set<Requires.Modifier> modifiers = modifiers(Requires.Modifier.values(), ACC_TRANSITIVE, ACC_STATIC_PHASE, ACC_SYNTHETIC, ACC_MANDATED);
            boolean isOptional = modifiers.contains(Requires.Modifier.STATIC) && major > OLDEST_MAJOR;
            check(!required.equals("java.base") || !isOptional && !modifiers.contains(Requires.Modifier.SYNTHETIC), "The requires entry for java.base has a flag that it must not have");
            builder.requires(new Requires(modifiers, required, optionalText()));
        }
        check(name.equals("java.base") ? builder.requires.isEmpty() : builder.requires.containsKey("java.base"), "Every module but java.base requires java.base, and that requires none");
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            String source = name(PACKAGE);
            builder.exports(new Exports(modifiers(Exports.Modifier.values(), ACC_SYNTHETIC, ACC_MANDATED), source, distinct(names(MODULE))));
        }
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            String source = name(PACKAGE);
            builder.opens(new Opens(modifiers(Opens.Modifier.values(), ACC_SYNTHETIC, ACC_MANDATED), source, distinct(names(MODULE))));
        }
        for (String service : names(CLASS)) {
            builder.uses(service);
        }
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            builder.provides(name(CLASS), names(CLASS));
        }
        return builder;
    }

    private <M> Set<M> modifiers(M[] all, int... masks) throws IOException {
        int flags = in.readUnsignedShort();
        Set<M> modifiers = new LinkedHashSet<>();
        for (int i = 0; i < all.length; i++) {
            if ((flags & masks[i]) != 0) {
                modifiers.add(all[i]);
            }
        }
        return modifiers;
    }

    private String optionalText() throws IOException {
        int index = in.readUnsignedShort();
        return index == 0 ? null : (String) constant(index, UTF8);
    }

    private List<String> names(int tag) throws IOException {
        List<String> names = new ArrayList<>();
        for (int count = in.readUnsignedShort(); count > 0; count--) {
            names.add(name(tag));
        }
        return names;
    }

    private static Set<String> distinct(List<String> names) {
        Set<String> set = new LinkedHashSet<>(names);
        check(set.size() == names.size(), "A name is listed more than once in " + names);
        return set;
    }

    private String name(int tag) throws IOException {
        byte[] index = (byte[]) constant(in.readUnsignedShort(), tag);
        String stored = (String) constant((index[0] & 0xff) << 8 | index[1] & 0xff, UTF8);
        check(!stored.isEmpty(), "A name is empty");
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < stored.length(); i++) {
            char c = stored.charAt(i);
            if (tag == MODULE && c == '\\') {
                check(++i < stored.length() && "\\:@".indexOf(stored.charAt(i)) >= 0, "Illegal escape sequence in " + stored);
                name.append(stored.charAt(i));
            } else {
                check(tag == MODULE ? c >= ' ' : ".;[".indexOf(c) < 0, "Illegal character in " + stored);
                name.append(tag != MODULE && c == '/' ? '.' : c);
            }
        }
        return name.toString();
    }

    private Object constant(int index, int tag) {
        check(index > 0 && index < tags.length && tags[index] == tag, "Constant pool entry " + index + " does not have the tag " + tag);
        return constants[index];
    }

    private static void check(boolean condition, String message) {
        if (!condition) {
            throw new InvalidModuleDescriptorException(message);
        }
    }

    /** Returns the class file of an interface with the module's annotations, which Java 8 can load. It is null if there are none. */
    public byte[] annotatedInterface() throws IOException {
        readClassFile();
        byte[] annotations = attributes.get(ANNOTATIONS);
        if (annotations == null) {
            return null;
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        int added = tags.length;
        out.writeInt(0xCAFEBABE);
        out.writeInt(52);
        out.writeShort(added + 5);
        for (int i = 1; i < added; i++) {
            if (tags[i] == UTF8) {
                out.write(UTF8);
                out.writeUTF((String) constants[i]);
            } else if (tags[i] != 0) {
                out.write(tags[i] == MODULE || tags[i] == PACKAGE || tags[i] == CLASS ? STRING : tags[i]);
                out.write((byte[]) constants[i]);
            }
        }
        for (String text : new String[] {"ModuleAnnotations", "java/lang/Object", ANNOTATIONS}) {
            out.write(UTF8);
            out.writeUTF(text);
        }
        for (int name = added; name < added + 2; name++) {
            out.write(CLASS);
            out.writeShort(name);
        }
        int abstractInterface = 0x600;
        for (int item : new int[] {abstractInterface, added + 3, added + 4, 0, 0, 0, 1, added + 2}) {
            out.writeShort(item);
        }
        out.writeInt(annotations.length);
        out.write(annotations);
        return file.toByteArray();
    }
}
