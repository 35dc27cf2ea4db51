// release: 8
// min-target: 8
// A serializable method reference is written as a SerializedLambda that names its interface, target and captures.
package serialized_form_of_references;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

public class Main {
    interface Function<A, R> { R apply(A argument); }
    interface Stored<A, R> extends Function<A, R>, Serializable { }
    interface Marker { }

    interface Helper {
        static String shout(String text) { return text + "!"; }
    }

    static void show(Object lambda) throws Exception {
        Method writeReplace = lambda.getClass().getDeclaredMethod("writeReplace");
        writeReplace.setAccessible(true);
        SerializedLambda form = (SerializedLambda) writeReplace.invoke(lambda);
        System.out.println(form.getCapturingClass() + " " + form.getFunctionalInterfaceClass() + "."
                + form.getFunctionalInterfaceMethodName() + form.getFunctionalInterfaceMethodSignature());
        System.out.println("  kind " + form.getImplMethodKind() + " " + form.getImplClass() + "." + form.getImplMethodName()
                + form.getImplMethodSignature() + " as " + form.getInstantiatedMethodType());
        for (int i = 0; i < form.getCapturedArgCount(); i++) System.out.println("  captures " + form.getCapturedArg(i));
    }

    public static void main(String[] args) throws Exception {
        show((Stored<String, Integer>) Integer::parseInt);
        show((Stored<String, Integer>) String::length);
        show((Stored<String, String>) "bound"::concat);
        show((Stored<List<String>, Integer>) List::size);
        show((Stored<Integer, List<String>>) ArrayList::new);
        show((Stored<String, String>) Helper::shout);
        show((Function<String, String> & Marker & Serializable) String::trim);
    }
}
