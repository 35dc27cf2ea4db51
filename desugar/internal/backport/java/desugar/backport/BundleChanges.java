package desugar.backport;

import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.Release;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A bundle's properties are in UTF-8, as they always were on Android. */
@Backports
@Changed(in = 9, of = {ResourceBundle.class, PropertyResourceBundle.class}, onAndroid = 0)
final class BundleChanges {
    // The JDK searches its caller's class loader, which for a backport class is nearly always that of its own caller.
    // A named module may pass no control.

    @Changed(in = {9, 17})
    public static ResourceBundle getBundle(String name, @Release int release) {
        return getBundle(name, Locale.getDefault(), release);
    }

    @Changed(in = {9, 17})
    public static ResourceBundle getBundle(String name, Locale locale, @Release int release) {
        ClassLoader loader = CallerLoader.ifOther();
        if (loader != null) {
            return getBundle(name, locale, loader, release);
        }
        ResourceBundle renamed = RenamedLanguages.find(name, locale, null, release);
        if (renamed != null) {
            return renamed;
        }
        return Utf8Control.IS_REAL ? ResourceBundle.getBundle(name, locale) : ResourceBundle.getBundle(name, locale, Utf8Control.INSTANCE);
    }

    @Changed(in = {9, 17})
    public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader, @Release int release) {
        ResourceBundle renamed = loader == null ? null : RenamedLanguages.find(name, locale, loader, release);
        if (renamed != null) {
            return renamed;
        }
        return Utf8Control.IS_REAL ? ResourceBundle.getBundle(name, locale, loader) : ResourceBundle.getBundle(name, locale, loader, Utf8Control.INSTANCE);
    }

    @InPlace
    public static ResourceBundle getBundle(String name, Control control) throws Exception {
        return ResourceBundle.getBundle(name, WrappedControl.of(control));
    }

    @InPlace
    public static ResourceBundle getBundle(String name, Locale locale, Control control) throws Exception {
        return ResourceBundle.getBundle(name, locale, WrappedControl.of(control));
    }

    @InPlace
    public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader, Control control) throws Exception {
        return ResourceBundle.getBundle(name, locale, loader, WrappedControl.of(control));
    }

    @Changed(of = Control.class)
    public static ResourceBundle newBundle(Control self, String name, Locale locale, String format, ClassLoader loader, boolean reloads) throws Exception {
        return WrappedControl.of(self).newBundle(name, locale, format, loader, reloads);
    }

    @InPlace
    public static PropertyResourceBundle construct(InputStream in) throws IOException {
        return new PropertyResourceBundle(BundleText.escaped(in));
    }
}

/** A logger loads its bundle itself, but looks in the cache that all callers share. */
@Backports
@Changed(in = 9, of = Logger.class, onAndroid = 0)
@InPlace
@SuppressWarnings("deprecation")
final class LoggerBundleChanges {
    public static Logger getLogger(String name, String bundle) {
        return Logger.getLogger(name, CachedBundles.load(bundle));
    }

    public static Logger getAnonymousLogger(String bundle) {
        return Logger.getAnonymousLogger(CachedBundles.load(bundle));
    }

    public static void logrb(Logger self, Level level, String source, String method, String bundle, String key) {
        self.logrb(level, source, method, CachedBundles.load(bundle), key);
    }

    public static void logrb(Logger self, Level level, String source, String method, String bundle, String key, Object argument) {
        self.logrb(level, source, method, CachedBundles.load(bundle), key, argument);
    }

    public static void logrb(Logger self, Level level, String source, String method, String bundle, String key, Object[] arguments) {
        self.logrb(level, source, method, CachedBundles.load(bundle), key, arguments);
    }

    public static void logrb(Logger self, Level level, String source, String method, String bundle, String key, Throwable thrown) {
        self.logrb(level, source, method, CachedBundles.load(bundle), key, thrown);
    }
}
