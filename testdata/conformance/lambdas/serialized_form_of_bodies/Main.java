// release: 8
// min-target: 8
// The SerializedLambda of a lambda names the body as the compiler declared it: an instance body has no
// receiver in its signature and "this" as its first capture. Primitive captures are boxed as their own type.
package serialized_form_of_bodies;

import java.io.*;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;

public class Main implements Serializable {
    private static final long serialVersionUID = 1;

    interface Get extends Serializable { String get(); }

    interface Source extends Serializable {
        default Get inDefault(int number) { return () -> this + " " + number; }
        static Get inStatic(long number) { return () -> "static " + number; }
    }

    static class Plain implements Source {
        @Override public String toString() { return "plain"; }
    }

    @Override public String toString() { return "main"; }
    Get instance(double number) { return () -> this + " " + number; }
    static Get primitives(boolean z, byte b, char c, short s, float f) { return () -> z + " " + b + " " + c + " " + s + " " + f; }

    static void show(Get get) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            { enableReplaceObject(true); }

            @Override protected Object replaceObject(Object object) {
                if (object instanceof SerializedLambda) describe((SerializedLambda) object);
                return object;
            }
        }) {
            out.writeObject(get);
        }
        System.out.println("  read back: " + ((Get) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject()).get());
    }

    static void describe(SerializedLambda form) {
        // Compilers disagree on the body's name and on the kind of an instance body.
        StringBuilder line = new StringBuilder(form.getImplMethodKind() == MethodHandleInfo.REF_invokeStatic ? "static " : "instance ");
        line.append(form.getImplClass()).append(" ").append(form.getImplMethodName().startsWith("lambda$")).append(" ").append(form.getImplMethodSignature());
        for (int i = 0; i < form.getCapturedArgCount(); i++) line.append(" ").append(form.getCapturedArg(i).getClass().getSimpleName());
        System.out.println(line);
    }

    public static void main(String[] args) throws Exception {
        show(new Main().instance(1.5));
        show(primitives(true, (byte) -1, 'c', (short) 300, 0.5f));
        show(new Plain().inDefault(2));
        show(Source.inStatic(3));
    }
}
