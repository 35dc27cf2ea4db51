// release: 8
// A lambda's class is synthetic, final and top-level, lives in its maker's package and loader, and is not
// listed among its maker's members. Each capturing evaluation is a new object, equal only to itself.
package lambda_objects_by_reflection;

import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.TreeSet;

public class Main {
    interface Get { Object get(); }

    static class Maker {
        private Object secret() { return "secret"; }
        Get body(int number) { return () -> secret() + " " + number; }
        Get reference() { return this::secret; }
    }

    static void inspect(Get get) {
        Class<?> type = get.getClass();
        System.out.println(get.get() + ": synthetic " + type.isSynthetic() + ", final " + Modifier.isFinal(type.getModifiers())
                + ", anonymous " + type.isAnonymousClass() + ", enclosed by " + type.getEnclosingClass()
                + ", serializable " + (get instanceof Serializable) + ", public fields " + type.getFields().length);
        System.out.println(type.getName().startsWith(Maker.class.getName() + "$$Lambda") + " "
                + (type.getClassLoader() == Maker.class.getClassLoader()) + " " + type.getSuperclass());
    }

    public static void main(String[] args) {
        Maker maker = new Maker();
        inspect(maker.body(1));
        inspect(maker.reference());
        System.out.println(maker.body(1).equals(maker.body(1)) + " " + (maker.body(1).getClass() == maker.body(2).getClass()));
        TreeSet<String> declared = new TreeSet<>();
        for (Method method : Maker.class.getDeclaredMethods()) {
            if (!method.isSynthetic()) declared.add((Modifier.toString(method.getModifiers()) + " " + method.getName()).trim());
        }
        System.out.println(declared + " " + Maker.class.getDeclaredClasses().length);
    }
}
