package desugar.backport;

import java.io.IOException;
import java.util.Locale;
import java.util.ResourceBundle;

/** Looks for a Hebrew, Yiddish or Indonesian bundle under the language's current code, and then under its old one. */
final class RenamedLanguages extends Utf8Control {
    /** Returns null if the names make no difference, or if the caller is in a named module, which may pass no control. */
    static ResourceBundle find(String name, Locale locale, ClassLoader loader, int release) {
        if (release < 17 || !isRenamed(locale) && !isRenamed(Locale.getDefault())) {
            return null;
        }
        try {
            RenamedLanguages control = new RenamedLanguages();
            return loader == null ? ResourceBundle.getBundle(name, locale, control) : ResourceBundle.getBundle(name, locale, loader, control);
        } catch (UnsupportedOperationException inNamedModule) {
            return null;
        }
    }

    private static boolean isRenamed(Locale locale) {
        return !LocaleChanges.getLanguage(locale).equals(locale.getLanguage());
    }

    @Override
    public ResourceBundle newBundle(String baseName, Locale locale, String format, ClassLoader loader, boolean reloads)
            throws IllegalAccessException, InstantiationException, IOException {
        ResourceBundle bundle = null;
        if (isRenamed(locale)) {
            String rest = toBundleName(baseName, locale).substring(baseName.length() + "_iw".length());
            bundle = super.newBundle(baseName + "_" + LocaleChanges.getLanguage(locale) + rest, Locale.ROOT, format, loader, reloads);
        }
        return bundle != null ? bundle : super.newBundle(baseName, locale, format, loader, reloads);
    }
}
