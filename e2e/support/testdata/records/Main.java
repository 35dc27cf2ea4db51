// down to 7
package records;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

public class Main {
    @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.RECORD_COMPONENT) @interface OnComponent { int value(); }
    @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.FIELD) @interface OnField {}
    @Retention(RetentionPolicy.RUNTIME) @interface Anywhere {}
    @Target(ElementType.RECORD_COMPONENT) @interface Invisible {}

    record Empty() {}
    record Annotated(@OnComponent(7) @OnField int z, @Anywhere @Invisible String a$b, long[][] size) {}
    class Outer<T> { class Inner<U> {} class Plain {} }
    record Generic<T>(T one, T[] many, Map<? extends T, ? super int[]> map, List<?>[] any, Outer<T>.Inner<String> inner, Outer<T>.Plain plain, Map.Entry<T, T> entry) {}
    record Loud(int n) {
        static { System.out.println("initialised"); }
    }

    sealed interface Shape permits Square, Dot, Open {}
    record Dot() implements Shape {}
    enum Square implements Shape { SMALL, LARGE {} }
    non-sealed static class Open implements Shape {}
    sealed static class Stored implements Serializable {
        static { System.out.println("initialised"); }
        final static class Kind extends Stored {}
    }
    sealed static class Saved implements Serializable {
        int n;
        final static class Kind extends Saved {}
    }

    interface Maker { Object make(); }

    public static void main(String[] args) throws Exception {
        record Local(char c) {}
        Object anonymous = new Object() { class Deep {} };
        Class<?>[] types = {
            Empty.class, Annotated.class, Generic.class, Loud.class, Local.class, Shape.class, Square.class, Open.class, Stored.class,
            Main.class, anonymous.getClass(), Alone.class, With$Dollar.class, With$Dollar.In.class, int.class, void.class, Dot[].class, Object.class,
        };
        for (Class<?> type : types) {
            System.out.println(type.getName() + ": record " + type.isRecord() + ", sealed " + type.isSealed() + ", permits " + Arrays.toString(type.getPermittedSubclasses()));
            System.out.println("  host " + type.getNestHost() + ", nestmate " + type.isNestmateOf(Empty.class) + " " + Main.class.isNestmateOf(type));
            List<String> fields = new ArrayList<>();
            for (Field field : type.getDeclaredFields()) {
                fields.add(field.getName());
            }
            System.out.println("  fields " + fields + ", annotations " + type.getAnnotations().length + ", classes " + type.getDeclaredClasses().length);
            describe(type.getRecordComponents());
        }
        System.out.println(Record.class.isRecord() + " " + Map.Entry.class.getNestHost());
        for (Class<?> type : new Class<?>[] {Local.class, Alone.class, With$Dollar.In.class, int[].class}) {
            System.out.println(Arrays.toString(type.getNestMembers()));
        }
        Maker lambda = () -> null;
        // Java 11 has nests of its own, in which it puts no lambda.
        System.out.println(System.getProperty("java.specification.version").equals("11") || lambda.getClass().getNestHost() == Main.class);
        System.out.println(ObjectStreamClass.lookup(Saved.class).getSerialVersionUID());
        System.out.println(Annotated.class.getRecordComponents()[0].getAnnotation(OnComponent.class).value());
        System.out.println(Annotated.class.getRecordComponents()[1].getAccessor().invoke(new Annotated(1, "text", null)));
        System.out.println(Annotated.class.getDeclaredConstructors()[0].getAnnotations().length);
        Shape.class.getPermittedSubclasses()[0] = null;
        System.out.println(Shape.class.getPermittedSubclasses()[0]);
        try {
            Main.class.isNestmateOf(null);
        } catch (NullPointerException e) {
            System.out.println("null is refused");
        }
    }

    static void describe(RecordComponent[] components) {
        for (RecordComponent c : components == null ? new RecordComponent[0] : components) {
            System.out.println("  " + c + ": " + c.getGenericSignature() + " " + c.getType() + " in " + c.getDeclaringRecord() + " by " + c.getAccessor());
            System.out.println("    " + c.getGenericType().equals(c.getAccessor().getGenericReturnType()) + " " + c.getAnnotations().length
                + " " + c.isAnnotationPresent(OnComponent.class) + " " + c.isAnnotationPresent(OnField.class) + " " + c.isAnnotationPresent(Anywhere.class));
        }
        System.out.println("  " + (components == null ? "no" : components.length) + " components");
    }
}

class Alone {}

class With$Dollar {
    static class In {}
}
