import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Parameter;
import java.util.List;

/** Reads what only Java 8 and later can reflect on. */
public class Reflected {
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    @interface On {
        ElementType[] value();
    }

    class Inner {
        Inner(int size) {}
    }

    List<@On({ElementType.FIELD, ElementType.MODULE}) String> names;

    public static void main(String[] args) throws Exception {
        var type = (AnnotatedParameterizedType) Reflected.class.getDeclaredField("names").getAnnotatedType();
        System.out.println(type.getAnnotatedActualTypeArguments()[0].getAnnotation(On.class).value()[0]);
        for (Parameter parameter : Inner.class.getDeclaredConstructors()[0].getParameters()) {
            System.out.println(parameter.getName() + " " + parameter.isNamePresent());
        }
    }
}
