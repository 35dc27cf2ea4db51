package desugar.backport;

import java.util.Locale;

@Backports(System.class)
final class SystemMethods {
    public static String lineSeparator() {
        return System.getProperty("line.separator");
    }
}

@Backports(Thread.class)
final class ThreadMethods {
    public static void onSpinWait() {
        // It is only a hint.
    }

    /** A JVM that has virtual threads has the method too, and the passes call that. Naming the class would add it to each program that asks. */
    public static boolean isVirtual(Thread self) {
        return self.getClass().getName().equals("desugar.runtime.lang.VirtualThread");
    }

    @SuppressWarnings("deprecation")
    public static long threadId(Thread self) {
        Object original = Original.GET_ID.select(self); // An override of getId may call this method, which is final.
        return original == null ? self.getId() : (Long) Original.GET_ID.call(original, self);
    }
}

@Backports(Locale.class)
final class LocaleMethods {
    public static Locale ROOT() {
        return of("", "", "");
    }

    public static Locale of(String language) {
        return of(language, "", "");
    }

    public static Locale of(String language, String country) {
        return of(language, country, "");
    }

    @SuppressWarnings("deprecation")
    public static Locale of(String language, String country, String variant) {
        return new Locale(language, country, variant);
    }
}
