import static java.lang.annotation.ElementType.*;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.SupportedSourceVersion;
import javax.lang.model.SourceVersion;

/** Reads annotations that name constants which an older Java lacks, and prints those that every Java has. */
@SupportedSourceVersion(SourceVersion.RELEASE_21)
public class Annotated {
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE_PARAMETER, FIELD, RECORD_COMPONENT, PARAMETER, TYPE_USE, METHOD, MODULE})
    @interface On {
        ElementType[] value() default {MODULE, FIELD};

        Target[] nested() default @Target({RECORD_COMPONENT, TYPE});
    }

    @On({METHOD, MODULE, RECORD_COMPONENT})
    @Deprecated(since = "2", forRemoval = true)
    int field;

    void method(int plain, @On(nested = @Target({PACKAGE, MODULE})) int annotated) {}

    static List<ElementType> old(ElementType[] all) {
        List<ElementType> old = new ArrayList<>(List.of(all));
        old.retainAll(List.of(TYPE, FIELD, METHOD, PARAMETER, PACKAGE));
        return old;
    }

    static String describe(On on) {
        return old(on.value()) + " " + old(on.nested()[0].value());
    }

    public static void main(String[] args) throws Exception {
        System.out.println(old(On.class.getAnnotation(Target.class).value()));
        System.out.println(describe(Annotated.class.getDeclaredField("field").getAnnotation(On.class)));
        System.out.println(Annotated.class.getDeclaredField("field").isAnnotationPresent(Deprecated.class));
        System.out.println(describe((On) Annotated.class.getDeclaredMethod("method", int.class, int.class).getParameterAnnotations()[1][0]));
        System.out.println(Annotated.class.getAnnotation(SupportedSourceVersion.class).value().compareTo(SourceVersion.RELEASE_7) >= 0);
    }
}
