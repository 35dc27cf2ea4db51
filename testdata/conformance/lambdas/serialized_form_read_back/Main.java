// release: 8
// min-target: 8
// A SerializedLambda from elsewhere resolves to the matching method reference of its capturing class,
// and is refused if the class has no such reference.
package serialized_form_read_back;

import java.io.*;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;

public class Main {
    interface Edit extends Serializable { String apply(String text); }

    static final String HERE = "serialized_form_read_back/Main";
    static final String EDIT = "(Ljava/lang/String;)Ljava/lang/String;";

    static String twice(String text) { return text + text; }
    static String neverReferenced(String text) { return "wrong"; }
    private static String hidden(String text) { return "hidden " + text; }

    static Edit[] neverCalled(String prefix) { return new Edit[] {Main::twice, Main::hidden, prefix::concat}; }

    static void read(int kind, String owner, String name, Object... captures) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(new SerializedLambda(Main.class, HERE + "$Edit", "apply", EDIT, kind, owner, name, EDIT, EDIT, captures));
        }
        try {
            System.out.println(((Edit) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject()).apply("x"));
        } catch (IOException | RuntimeException e) {
            System.out.println("refused " + name);
        }
    }

    public static void main(String[] args) throws Exception {
        read(MethodHandleInfo.REF_invokeStatic, HERE, "twice");
        read(MethodHandleInfo.REF_invokeStatic, HERE, "hidden");
        read(MethodHandleInfo.REF_invokeVirtual, "java/lang/String", "concat", "stored ");
        read(MethodHandleInfo.REF_invokeStatic, HERE, "neverReferenced");
    }
}
