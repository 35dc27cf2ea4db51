package desugar.runtime.lang.invoke;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.Arrays;

/** A class file that a program wants to define, read as far as its name (JVMS 4.1). */
final class ClassBytes {
    private static final int ACC_MODULE = 0x8000;

    final byte[] bytes;
    private final int major;
    private final int flags;
    private final String name;
    /** It is the major version that the class's constants and attributes call for. */
    private int neededMajor = 52;

    private ClassBytes(byte[] bytes) throws IOException {
        this.bytes = bytes;
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        if (in.readInt() != 0xCAFEBABE) {
            throw new ClassFormatError("Incompatible magic value");
        }
        major = in.readInt() & 0xFFFF;
        Object[] pool = new Object[in.readUnsignedShort()];
        for (int i = 1; i < pool.length; i++) {
            int tag = in.readUnsignedByte();
            if (tag == 1) {
                pool[i] = in.readUTF();
                need(majorOf((String) pool[i]));
            } else if (tag == 7) {
                pool[i] = in.readUnsignedShort();
            } else {
                boolean isWide = tag == 5 || tag == 6;
                in.skipBytes(isWide ? 8 : tag == 15 ? 3 : tag == 8 || tag == 16 || tag > 18 ? 2 : 4);
                i += isWide ? 1 : 0;
                need(tag == 17 ? 55 : 0);
            }
        }
        flags = in.readUnsignedShort();
        name = ((String) pool[(Integer) pool[in.readUnsignedShort()]]).replace('/', '.');
    }

    /** Returns a copy that the running JVM can load, if the class belongs in the package of the lookup. */
    static byte[] checkedFor(Lookup lookup, byte[] bytes) {
        byte[] copy = bytes.clone();
        ClassBytes parsed;
        try {
            parsed = new ClassBytes(copy);
        } catch (IOException | RuntimeException e) {
            throw (Error) new ClassFormatError("Truncated or malformed class file").initCause(e);
        }
        if ((parsed.flags & ACC_MODULE) != 0 && parsed.major > 52) {
            throw new IllegalArgumentException("Not a class or interface: ACC_MODULE flag is set");
        } else if (!Packages.prefixOf(parsed.name).equals(Packages.prefixOf(lookup.lookupClass().getName()))) {
            throw new IllegalArgumentException(parsed.name + " not in same package as lookup class");
        }
        parsed.lowerVersion();
        return copy;
    }

    private void need(int major) {
        neededMajor = Math.max(neededMajor, major);
    }

    private static int majorOf(String text) {
        switch (text) {
            case "java/lang/invoke/StringConcatFactory":
                return 53;
            case "NestHost": case "NestMembers":
                return 55;
            case "Record": case "PermittedSubclasses":
                return 61;
            default:
                return text.startsWith("java/lang/runtime/") ? 65 : 0;
        }
    }

    /** A library writes the version that it was compiled for, whether or not the generated class needs it. One that does is left for the JVM to refuse. */
    private void lowerVersion() {
        int newest = (int) Double.parseDouble(System.getProperty("java.class.version"));
        if (neededMajor <= newest && newest < major && major <= 69) {
            Arrays.fill(bytes, 4, 7, (byte) 0);
            bytes[7] = (byte) newest;
        }
    }
}
