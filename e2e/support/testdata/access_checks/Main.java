package access_checks;

import access_checks.other.Base;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.BiPredicate;

public class Main extends Base {
    interface Action {
        Object run() throws Throwable;
    }

    static void show(String label, Action action) {
        try {
            System.out.println(label + ": " + action.run());
        } catch (Throwable e) {
            System.out.println(label + " throws " + e.getClass().getSimpleName());
        }
    }

    private int mine;

    static class Nested {
        private volatile transient int secret;
    }

    enum Colour { RED }

    public static void main(String[] args) throws Exception {
        canAccess();
        flags();
        for (int kind = 0; kind < 5; kind++) {
            int chosen = kind;
            show("handler " + kind, () -> handle(chosen));
        }
        show("closed", Main::agreesWithSetAccessible);
    }

    static void canAccess() throws Exception {
        for (Object receiver : Arrays.asList(new Main(), new Base(0), new Nested(), Base.HIDDEN, null)) {
            for (Class<?> type : List.of(Base.class, Main.class, Nested.class, Base.HIDDEN.getClass())) {
                for (Field field : type.getDeclaredFields()) {
                    if (!field.isSynthetic()) {
                        show(field.getName(), () -> field.canAccess(receiver));
                    }
                }
            }
            show("constructor", () -> Base.class.getDeclaredConstructor().canAccess(receiver) + " " + Base.class.getConstructor(int.class).canAccess(receiver));
            show("clone", () -> Object.class.getDeclaredMethod("clone").canAccess(receiver));
        }
        Field own = Base.class.getDeclaredField("own");
        own.setAccessible(true);
        BiPredicate<Field, Object> test = Field::canAccess;
        show("suppressed", () -> own.canAccess(new Main()) + " " + test.test(Main.class.getDeclaredField("mine"), new Main()));
    }

    static synchronized void varargs(int... any) {}

    static void flags() throws Exception {
        for (Class<?> type : List.of(Main.class, Nested.class, Colour.class, Action.class, Runnable.class, Retention.class, int.class, void.class, int[].class, Nested[].class, new Object() {}.getClass())) {
            show(type.getName(), () -> new TreeSet<>(type.accessFlags()));
        }
        Method method = Main.class.getDeclaredMethod("varargs", int[].class);
        Member member = Colour.class.getField("RED");
        show("members", () -> List.of(method.accessFlags(), member.accessFlags(), Base.class.getDeclaredConstructor().accessFlags(), method.getParameters()[0].accessFlags()));
        show("of the program's own enum", () -> method.accessFlags().contains(AccessFlag.VARARGS) + " " + member.accessFlags().iterator().next().mask());
        for (ClassFileFormatVersion version : ClassFileFormatVersion.values()) {
            show(version.name(), () -> version.major() + " " + version.runtimeVersion() + " " + ClassFileFormatVersion.fromMajor(version.major()));
            for (AccessFlag.Location location : AccessFlag.Location.values()) {
                show(location.name(), () -> location.flagsMask(version) + " " + new TreeSet<>(location.flags(version)));
            }
            for (AccessFlag flag : AccessFlag.values()) {
                show(flag.name(), () -> flag.mask() + " " + flag.sourceModifier() + " " + new TreeSet<>(flag.locations(version)) + new TreeSet<>(flag.locations()));
            }
        }
        show("unmatched", () -> AccessFlag.maskToAccessFlags(0x800, AccessFlag.Location.METHOD));
        show("too new", () -> ClassFileFormatVersion.valueOf(Runtime.Version.parse("99")));
    }

    static String handle(int kind) {
        try {
            try {
                throw List.of(new InaccessibleObjectException(), new SecurityException(), new IllegalStateException(), new IllegalCallerException(), new ArithmeticException()).get(kind);
            } catch (InaccessibleObjectException | SecurityException e) {
                return "first " + e.getClass().getSimpleName();
            } catch (IllegalStateException e) {
                return "second";
            } finally {
                System.out.println("finally");
            }
        } catch (IllegalCallerException e) {
            return "outer";
        }
    }

    /** Java 8 refuses nothing. A later JVM throws its own exception. */
    static boolean agreesWithSetAccessible() throws Exception {
        if (System.getProperty("java.specification.version").startsWith("1.")) {
            return true;
        }
        Field field = Class.forName("jdk.internal.misc.Unsafe").getDeclaredField("theUnsafe");
        try {
            field.setAccessible(true);
            return false;
        } catch (InaccessibleObjectException e) {
            try {
                field.setAccessible(true);
                return false;
            } catch (RuntimeException again) {
                return again instanceof InaccessibleObjectException same && same.getMessage().equals(e.getMessage());
            }
        }
    }
}
