import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/** Finds a nestmate's private members through method references, and through a subclass. */
public class Lookups {
    static final MethodType GIVES_TEXT = MethodType.methodType(String.class);

    interface Find<A, B> {
        MethodHandle in(A first, B second) throws Exception;
    }

    static class Base {
        private int count = 1;
        private int hidden = 2;

        private Base() {}

        private static String shared() {
            return "shared";
        }

        private String own() {
            return "own";
        }

        static MethodHandle count() throws Exception {
            return MethodHandles.lookup().findGetter(Derived.class, "count", int.class);
        }
    }

    static class Derived extends Base {
        private int hidden = 3;
    }

    interface Finder {
        static Find<Lookup, Method> unreflect() {
            return Lookup::unreflect;
        }
    }

    public static void main(String[] args) throws Throwable {
        Lookup lookup = MethodHandles.lookup();
        Find<Class<?>, MethodType> constructor = lookup::findConstructor;
        System.out.println(constructor.in(Base.class, MethodType.methodType(void.class)).invokeWithArguments().getClass());
        Method shared = Base.class.getDeclaredMethod("shared");
        System.out.println(Finder.unreflect().in(lookup, shared).invokeWithArguments());
        Show.show("public", () -> Finder.unreflect().in(MethodHandles.publicLookup(), shared));

        Derived derived = new Derived();
        System.out.println(lookup.findGetter(Derived.class, "count", int.class).invokeWithArguments(derived));
        System.out.println(lookup.findGetter(Derived.class, "hidden", int.class).invokeWithArguments(derived));
        System.out.println(Base.count().invokeWithArguments(derived));
        System.out.println(lookup.findStatic(Derived.class, "shared", GIVES_TEXT).invokeWithArguments());
        System.out.println(lookup.findVirtual(Derived.class, "own", GIVES_TEXT).invokeWithArguments(derived));
        System.out.println(lookup.bind(derived, "own", GIVES_TEXT).invokeWithArguments());
        Show.show("absent", () -> lookup.findGetter(Derived.class, "count", long.class));
    }
}
