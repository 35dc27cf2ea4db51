// release: 8
// Since Java 8 the common superclass of Method and Constructor is Executable. The source never names it,
// and uses only what the two had in common before, as AccessibleObject, Member and GenericDeclaration.
package inferred_executable;

import java.lang.reflect.*;
import java.util.Arrays;

public class Main {
    interface Show<T> { String show(T value); }

    @Deprecated public Main() { }
    public static <T> T second(T a, T b) { return b; }
    static <T> String both(T a, T b, Show<T> show) { return show.show(a) + " " + show.show(b); }

    public static void main(String[] args) throws Exception {
        Method method = Main.class.getMethod("second", Object.class, Object.class);
        Constructor<?> constructor = Main.class.getConstructor();
        for (boolean flag : new boolean[] {true, false}) {
            Member member = flag ? method : constructor;
            AccessibleObject accessible = flag ? method : constructor;
            System.out.println(member.getName() + " " + accessible.isAnnotationPresent(Deprecated.class));
            (flag ? method : constructor).setAccessible(true);
            System.out.println((flag ? method : constructor).getModifiers() + " " + (flag ? method : constructor).getTypeParameters().length);
        }
        System.out.println(second(method, constructor).getName());
        for (Member member : Arrays.asList(method, constructor)) System.out.println(member.getDeclaringClass().getSimpleName());
        System.out.println(both(method, constructor, either -> either.getName() + "/" + either.getAnnotations().length));
        System.out.println(both(method, constructor, Member::getName));
    }
}
