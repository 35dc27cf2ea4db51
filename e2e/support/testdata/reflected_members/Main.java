package reflected_members;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;

public class Main {
    static final Method REPEAT;

    static {
        try {
            REPEAT = String.class.getMethod("repeat", int.class);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    static class Nested {
        static Object twice(String text) throws Exception {
            return REPEAT.invoke(text, 2);
        }
    }

    static String withFallback() {
        try {
            return (String) String.class.getMethod("strip").invoke(" a ");
        } catch (ReflectiveOperationException absent) {
            return " a ".trim();
        }
    }

    public static void main(String[] args) throws Throwable {
        System.out.println(Nested.twice("ab") + " " + withFallback() + " " + String.class.getMethod("length").invoke("abc"));
        try {
            REPEAT.invoke("ab", -1);
        } catch (InvocationTargetException e) {
            System.out.println(e.getCause());
        }
        System.out.println(List.class.getMethod("of", Object.class).invoke(null, "one"));
        System.out.println((args.length == 0 ? String.class : CharSequence.class).getMethod("isEmpty").getDeclaringClass());
        Class<?> handles = Class.forName("java.lang.invoke.MethodHandles");
        Method privateLookupIn = handles.getMethod("privateLookupIn", Class.class, Class.forName("java.lang.invoke.MethodHandles$Lookup"));
        System.out.println(((MethodHandles.Lookup) privateLookupIn.invoke(null, Nested.class, MethodHandles.lookup())).lookupClass());
        Module module = (Module) Class.forName("java.lang.Class").getMethod("getModule").invoke(String.class);
        Module own = Main.class.getModule();
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        System.out.println(lookup.findVirtual(Module.class, "addReads", MethodType.methodType(Module.class, Module.class)).invoke(own, module) == own);
        System.out.println(lookup.findStatic(Math.class, "clamp", MethodType.methodType(int.class, long.class, int.class, int.class)).invoke(9L, 1, 3));
        lookup.findStatic(Thread.class, "onSpinWait", MethodType.methodType(void.class)).invoke();
        System.out.println(module.getName() + " " + Class.forName("java.lang.Module").getMethod("isNamed").invoke(module));
    }
}
