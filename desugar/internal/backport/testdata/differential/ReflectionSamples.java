import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.Map;

/** Samples of classes and their members. */
final class ReflectionSamples {
    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @interface Mark {
    }

    @Mark
    static class Marked<T> {
        public List<? extends T>[] lists;
        public Map<String, int[]> map;

        @Mark
        public T item;
    }

    static class Heir extends Marked<String> {
    }

    static void register() {
        Samples.type("Class", d -> d.<Object>pick(void.class, boolean.class, long.class, int[][].class, String.class, String[].class, Map.Entry.class, Marked.class, Heir[].class));
        Samples.type("Type", d -> d.oneIn(2) ? d.of("Class") : Marked.class.getField(d.pick("lists", "map", "item")).getGenericType());
        Samples.type("Method", d -> d.pick(Object.class.getMethod("hashCode"), String.class.getMethod("substring", int.class, int.class)));
        Samples.type("Constructor", d -> d.pick(Object.class.getConstructor(), String.class.getConstructor(char[].class, int.class, int.class)));
        Samples.arguments("AccessibleObject\\.trySetAccessible.*", d -> new Object[] {d.<Object>pick(Heir.class.getDeclaredConstructor(), Marked.class.getField("map"))});
        Samples.arguments("Class\\.forPrimitiveName.*", d -> new Object[] {d.pick("boolean", "byte", "char", "short", "int", "long", "float", "double", "void", "I", "", null)});
        Samples.arguments("AnnotatedElement\\.getDeclaredAnnotation\\(.*", d -> new Object[] {
            d.<Object>pick(Marked.class, Heir.class, Marked.class.getField("item"), Marked.class.getField("map")), d.<Object>pick(Mark.class, Mark.class, Inherited.class, null)});
        Samples.result("AnnotatedElement\\.getDeclaredAnnotation\\(.*", v -> v == null ? "null" : ((Annotation) v).annotationType().getName());
    }
}
