// release: 8
// min-target: 8
// The SerializedLambda of a reference to an inherited method names the class that declares the method,
// whichever class the compiler named. A method of Object reached through an interface belongs to Object.
package serialized_form_of_inherited_targets;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;

public class Main {
    interface Stored<A> extends Serializable { Object apply(A argument); }

    public static class Base {
        public String name() { return "base"; }
        public static String describe(Object value) { return "described"; }
    }

    public interface Named {
        String label();
        default String title() { return "title"; }
    }

    public interface Titled extends Named { }

    public static class Derived extends Base implements Titled {
        public String label() { return "label"; }
    }

    static <A> void show(A argument, Stored<A> lambda) throws Exception {
        Method writeReplace = lambda.getClass().getDeclaredMethod("writeReplace");
        writeReplace.setAccessible(true);
        SerializedLambda form = (SerializedLambda) writeReplace.invoke(lambda);
        System.out.println("kind " + form.getImplMethodKind() + " " + form.getImplClass() + "." + form.getImplMethodName()
                + form.getImplMethodSignature() + " gives " + lambda.apply(argument).getClass().getSimpleName());
    }

    public static void main(String[] args) throws Exception {
        Derived derived = new Derived();
        Main.<Derived>show(derived, Derived::name);
        Main.<Derived>show(derived, Derived::describe);
        Main.<Derived>show(derived, Derived::hashCode);
        Main.<Titled>show(derived, Titled::label);
        Main.<Titled>show(derived, Titled::title);
        Main.<Titled>show(derived, Titled::toString);
        Main.<Derived>show(derived, Derived::title);
    }
}
