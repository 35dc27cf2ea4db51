package desugar.backport;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;

/** Adds UTF-8 to a control of the JDK or of an older library. */
final class WrappedControl extends Utf8Control {
    private final Control control;

    private WrappedControl(Control control) {
        this.control = control;
    }

    /** A control that loads bundles in its own way stays as it is. */
    static Control of(Control control) throws NoSuchMethodException {
        if (IS_REAL || control == null) {
            return control;
        }
        Class<?>[] parameters = {String.class, Locale.class, String.class, ClassLoader.class, boolean.class};
        return control.getClass().getMethod("newBundle", parameters).getDeclaringClass() == Control.class ? new WrappedControl(control) : control;
    }

    @Override
    public List<String> getFormats(String baseName) {
        return control.getFormats(baseName);
    }

    @Override
    public List<Locale> getCandidateLocales(String baseName, Locale locale) {
        return control.getCandidateLocales(baseName, locale);
    }

    @Override
    public Locale getFallbackLocale(String baseName, Locale locale) {
        return control.getFallbackLocale(baseName, locale);
    }

    @Override
    public long getTimeToLive(String baseName, Locale locale) {
        return control.getTimeToLive(baseName, locale);
    }

    @Override
    public boolean needsReload(String baseName, Locale locale, String format, ClassLoader loader, ResourceBundle bundle, long loadTime) {
        return control.needsReload(baseName, locale, format, loader, bundle, loadTime);
    }

    @Override
    public String toBundleName(String baseName, Locale locale) {
        return control.toBundleName(baseName, locale);
    }
}
