package desugar.runtime.lang.invoke;

import desugar.runtime.lang.invoke.ClassWriter.Bytes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;

/**
 * Makes a subclass of {@link JdkHandle} for each number of coordinates and type of variable, with methods such as this:
 *
 * <pre>
 * public long getAndAddPrimitive(Object holder, int index, long value) { return (int) real.getAndAdd(holder, (int) value); }
 * </pre>
 *
 * <p>The JDK's handle is fast only as a constant. The JIT compiler takes a final field of a constant for a constant only in a few
 * classes, among them the hidden and anonymous ones. So the subclass is made at run time, and has the handle in a field of its own.
 */
final class JdkHandleClasses {
    private static final int ILOAD = 0x15;
    private static final int LLOAD = 0x16;
    private static final int ALOAD = 0x19;
    private static final int LDC2_W = 0x14;
    private static final int I2L = 0x85;
    private static final int L2I = 0x88;
    private static final int IRETURN = 0xAC;
    private static final int LRETURN = 0xAD;
    private static final int ARETURN = 0xB0;
    private static final int RETURN = 0xB1;
    private static final int GETFIELD = 0xB4;
    private static final int PUTFIELD = 0xB5;
    private static final int INVOKEVIRTUAL = 0xB6;
    private static final int INVOKESPECIAL = 0xB7;
    private static final int INVOKESTATIC = 0xB8;
    private static final int CHECKCAST = 0xC0;

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String SUPER = JdkHandle.class.getName().replace('.', '/');
    private static final String REAL = JdkHandle.REAL_CLASS.getName().replace('.', '/');
    private static final Constructor<?>[][] CONSTRUCTORS = new Constructor<?>[3][Sites.VAR_TYPES.length()];

    private final ClassWriter writer = new ClassWriter();
    private final Class<?> varType;
    private final Class<?>[] coordinates;
    private final char letter;
    private final String name;
    private final int realField;

    private JdkHandleClasses(Class<?> varType, Class<?>[] coordinates) {
        this.varType = varType;
        this.coordinates = coordinates;
        letter = Sites.letterOf(varType);
        name = SUPER + "$" + letter + coordinates.length;
        realField = writer.reference(ClassWriter.FIELDREF, name, "real", "L" + REAL + ";");
    }

    static VarHandle wrap(Object real, Class<?> varType, Class<?>[] coordinates) {
        if (!Sites.hasUsualCoordinates(coordinates)) {
            return new JdkHandle(real, varType, coordinates);
        }
        try {
            return (VarHandle) constructorFor(varType, coordinates).newInstance(real, varType, coordinates);
        } catch (ReflectiveOperationException | SecurityException | UnsupportedOperationException definesNoClasses) {
            return new JdkHandle(real, varType, coordinates);
        }
    }

    private static synchronized Constructor<?> constructorFor(Class<?> varType, Class<?>[] coordinates) {
        Constructor<?>[] byType = CONSTRUCTORS[coordinates.length];
        int type = Sites.VAR_TYPES.indexOf(Sites.letterOf(varType));
        if (byType[type] == null) {
            byType[type] = define(new JdkHandleClasses(varType, coordinates).write()).getConstructors()[0];
        }
        return byType[type];
    }

    private static Class<?> define(byte[] bytes) {
        Lookup hidden = Jdk.defineHiddenClass(MethodHandles.lookup(), bytes, null, true);
        Class<?> made = hidden != null ? hidden.lookupClass() : Jdk.defineAnonymousClass(JdkHandle.class, bytes);
        return made != null ? made : (Class<?>) Jdk.call(Jdk.method(Lookup.class, "defineClass", byte[].class), MethodHandles.lookup(), (Object) bytes);
    }

    private byte[] write() {
        writer.addFinalField("real", "L" + REAL + ";");
        String constructor = "(" + OBJECT + "Ljava/lang/Class;[Ljava/lang/Class;)V";
        writer.addPublicMethod("<init>", constructor, new Bytes()
                .u1(ALOAD, 0, ALOAD, 1, ALOAD, 2, ALOAD, 3, INVOKESPECIAL).u2(writer.reference(ClassWriter.METHODREF, SUPER, "<init>", constructor))
                .u1(ALOAD, 0, ALOAD, 1, CHECKCAST).u2(writer.classConstant(REAL)).u1(PUTFIELD).u2(realField).u1(RETURN));
        long refused = Sites.refusedBy(varType, coordinates, Sites.ALL);
        writer.addPublicMethod("refusedSites", "()J", new Bytes().u1(LDC2_W).u2(writer.longConstant(refused)).u1(LRETURN));
        for (int mode = 0; mode < (letter == 'L' ? Sites.GET_AND_ADD : Sites.MODE_COUNT); mode++) {
            if (Sites.operationOf(mode) == mode) {
                addAccess(mode);
            }
        }
        return writer.toBytes(name, SUPER);
    }

    private void addAccess(int mode) {
        boolean isPrimitive = letter != 'L';
        String carrier = isPrimitive ? "J" : OBJECT;
        String value = isPrimitive ? String.valueOf(letter) : OBJECT;
        StringBuilder own = new StringBuilder("(" + OBJECT + "I");
        StringBuilder real = new StringBuilder("(");
        Bytes code = new Bytes().u1(ALOAD, 0, GETFIELD).u2(realField);
        if (coordinates.length > 0) {
            code.u1(ALOAD, 1);
            real.append(OBJECT);
        }
        if (coordinates.length > 1) {
            code.u1(ILOAD, 2);
            real.append('I');
        }
        for (int i = 0; i < Sites.valueCountOf(mode); i++) {
            if (isPrimitive) {
                fromBits(code.u1(LLOAD, 3 + 2 * i));
            } else {
                code.u1(ALOAD, 3 + i);
            }
            own.append(carrier);
            real.append(value);
        }
        Class<?> result = Sites.resultOf(mode, Object.class);
        String fixedResult = result == void.class ? "V" : result == boolean.class ? "Z" : null;
        String method = BoxedAccess.mode(mode).methodName();
        code.u1(INVOKEVIRTUAL).u2(writer.reference(ClassWriter.METHODREF, REAL, method, real + ")" + (fixedResult != null ? fixedResult : value)));
        if (fixedResult == null && isPrimitive) {
            toBits(code);
        }
        code.u1(result == void.class ? RETURN : result == boolean.class ? IRETURN : isPrimitive ? LRETURN : ARETURN);
        writer.addPublicMethod(method + (isPrimitive ? "Primitive" : "Reference"), own + ")" + (fixedResult != null ? fixedResult : carrier), code);
    }

    private void fromBits(Bytes code) {
        if (Bits.sizeOf(varType) < 8) {
            code.u1(L2I);
        }
        if (letter == 'F') {
            invokeStatic(code, "java/lang/Float", "intBitsToFloat", "(I)F");
        } else if (letter == 'D') {
            invokeStatic(code, "java/lang/Double", "longBitsToDouble", "(J)D");
        }
    }

    private void toBits(Bytes code) {
        if (letter == 'F') {
            invokeStatic(code, "java/lang/Float", "floatToRawIntBits", "(F)I");
        } else if (letter == 'D') {
            invokeStatic(code, "java/lang/Double", "doubleToRawLongBits", "(D)J");
        }
        if (Bits.sizeOf(varType) < 8) {
            code.u1(I2L);
        }
    }

    private void invokeStatic(Bytes code, String owner, String method, String descriptor) {
        code.u1(INVOKESTATIC).u2(writer.reference(ClassWriter.METHODREF, owner, method, descriptor));
    }
}
