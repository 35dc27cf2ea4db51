// release: 8
// A multi-catch of reflective exceptions is typed as their common superclass, and catches only those it lists.
package reflective_multi_catch;

import java.lang.reflect.InvocationTargetException;

public class Main {
    interface Get { String get(); }

    public static class Throwing { public Throwing() { throw new IllegalStateException("inside"); } }
    public abstract static class Abstract { }
    public static class NoDefault { public NoDefault(int number) { } }

    static String describe(Exception e) { return e.getClass().getSimpleName(); }

    static String make(String name) throws NoSuchMethodException {
        try {
            return Class.forName(name).getConstructor().newInstance().getClass().getSimpleName();
        } catch (ClassNotFoundException | InstantiationException | IllegalAccessException | InvocationTargetException e) {
            Get later = () -> describe(e);
            return later.get() + (e.getCause() == null ? "" : " of " + e.getCause().getMessage());
        }
    }

    public static void main(String[] args) {
        for (String name : new String[] {"java.lang.Object", "no.Such", Abstract.class.getName(), Throwing.class.getName(), NoDefault.class.getName()}) {
            try {
                System.out.println(make(name));
            } catch (NoSuchMethodException e) {
                System.out.println("not caught inside");
            }
        }
    }
}
