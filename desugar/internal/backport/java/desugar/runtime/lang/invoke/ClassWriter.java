package desugar.runtime.lang.invoke;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Writes a final class of Java 8 whose methods have no branches (JVMS 4.1). */
final class ClassWriter {
    static final int FIELDREF = 9;
    static final int METHODREF = 10;

    private final Bytes pool = new Bytes();
    private final Map<String, Integer> indexes = new HashMap<>();
    private int poolCount = 1;
    private final Bytes fields = new Bytes();
    private final Bytes methods = new Bytes();
    private int fieldCount;
    private int methodCount;

    static final class Bytes extends ByteArrayOutputStream {
        Bytes u1(int... values) {
            for (int value : values) {
                write(value);
            }
            return this;
        }

        Bytes u2(int... values) {
            for (int value : values) {
                u1(value >> 8, value);
            }
            return this;
        }

        Bytes u4(int value) {
            return u2(value >> 16, value);
        }

        Bytes append(Bytes other) {
            write(other.buf, 0, other.count);
            return this;
        }
    }

    private int add(Bytes constant, int slots) {
        String key = new String(constant.toByteArray(), java.nio.charset.StandardCharsets.ISO_8859_1);
        Integer index = indexes.get(key);
        if (index == null) {
            indexes.put(key, index = poolCount);
            poolCount += slots;
            pool.append(constant);
        }
        return index;
    }

    private int utf8(String text) {
        Bytes constant = new Bytes().u1(1);
        try {
            new DataOutputStream(constant).writeUTF(text);
        } catch (IOException tooLong) {
            throw new IllegalArgumentException(text, tooLong);
        }
        return add(constant, 1);
    }

    int longConstant(long value) {
        return add(new Bytes().u1(5).u4((int) (value >> 32)).u4((int) value), 2);
    }

    int classConstant(String name) {
        return add(new Bytes().u1(7).u2(utf8(name)), 1);
    }

    int reference(int tag, String owner, String name, String descriptor) {
        int nameAndType = add(new Bytes().u1(12).u2(utf8(name), utf8(descriptor)), 1);
        return add(new Bytes().u1(tag).u2(classConstant(owner), nameAndType), 1);
    }

    void addFinalField(String name, String descriptor) {
        fields.u2(0x0012, utf8(name), utf8(descriptor), 0);
        fieldCount++;
    }

    /** The code may use eight slots each of the stack and the locals. */
    void addPublicMethod(String name, String descriptor, Bytes code) {
        methods.u2(0x0001, utf8(name), utf8(descriptor), 1, utf8("Code")).u4(12 + code.size()).u2(8, 8).u4(code.size()).append(code).u2(0, 0);
        methodCount++;
    }

    byte[] toBytes(String name, String superName) {
        Bytes rest = new Bytes().u2(0x1031, classConstant(name), classConstant(superName), 0, fieldCount).append(fields).u2(methodCount).append(methods).u2(0);
        return new Bytes().u4(0xCAFEBABE).u2(0, 52, poolCount).append(pool).append(rest).toByteArray();
    }
}
