package desugar.backport;

import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/** Puts a bundle in the JDK's cache, so that code which would read it as ISO-8859-1 finds it there. */
final class CachedBundles {
    static String load(String name) {
        if (name != null && !Utf8Control.IS_REAL) {
            load(name, Thread.currentThread().getContextClassLoader());
            load(name, CachedBundles.class.getClassLoader());
        }
        return name;
    }

    private static void load(String name, ClassLoader loader) {
        try {
            ResourceBundle.getBundle(name, Locale.getDefault(), loader != null ? loader : ClassLoader.getSystemClassLoader(), Utf8Control.INSTANCE);
        } catch (MissingResourceException absent) {
            return; // The caller deals with that.
        }
    }
}
