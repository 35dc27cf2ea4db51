// min-target: 8
package serialized_form_names_a_method;

import java.io.Serializable;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;

/** Frameworks look up the method that a SerializedLambda names, by its name and descriptor. */
public class Main {
    interface Fn<A, B> extends Serializable {
        B apply(A a);
    }

    interface WithDefault {
        default Fn<String, Integer> usesThis() {
            return s -> s.length() + hashCode();
        }
    }

    int base = 1;

    private String secret() {
        return "";
    }

    static boolean namesAMethod(Fn<?, ?> f) throws Exception {
        Method writeReplace = f.getClass().getDeclaredMethod("writeReplace");
        writeReplace.setAccessible(true);
        SerializedLambda form = (SerializedLambda) writeReplace.invoke(f);
        for (Method m : Class.forName(form.getImplClass().replace('/', '.')).getDeclaredMethods()) {
            String descriptor = MethodType.methodType(m.getReturnType(), m.getParameterTypes()).toMethodDescriptorString();
            if (m.getName().equals(form.getImplMethodName()) && descriptor.equals(form.getImplMethodSignature())) {
                return true;
            }
        }
        return false;
    }

    void run() throws Exception {
        System.out.println(namesAMethod((Fn<Main, String>) Main::secret));
        System.out.println(namesAMethod((Fn<String, Integer>) s -> s.length()));
        System.out.println(namesAMethod((Fn<String, Integer>) s -> s.length() + base));
        System.out.println(namesAMethod(new WithDefault() {}.usesThis()));
    }

    public static void main(String[] args) throws Exception {
        new Main().run();
    }
}
