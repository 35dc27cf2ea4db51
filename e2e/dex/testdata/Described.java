import java.io.IOException;
import java.lang.annotation.*;
import java.util.List;

@Described.Seen(text = "class", numbers = {1, -200}, kind = ElementType.FIELD, type = int[].class, nested = @Described.Unseen(wide = -5))
public class Described<T extends Number> {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Seen {
        String text() default "none";
        int[] numbers() default {};
        ElementType kind() default ElementType.TYPE;
        Class<?> type() default void.class;
        Unseen nested() default @Unseen;
    }

    @interface Unseen { long wide() default 7; }

    static final boolean A = true;
    static final byte B = -128;
    static final char C = '\uffff';
    static final double D = -0.5;
    static Object E;
    static final float F = 1.5f;
    static final long J = Long.MIN_VALUE;
    static final short S = -300;
    static final String T = "text";

    @Seen(text = "field") @Unseen List<T> items;

    protected static final class Member {}

    interface WithDefault {
        @Seen(text = "default") default void run() {}
    }

    Object work(int count, @Seen(text = "parameter") List<String> names) throws IOException {
        long total = count;
        Runnable lambda = () -> names.clear();
        class Local {}
        return new Object() {};
    }
}
