package desugar.backport;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;

/** Loads bundles as the default control does from Java 9 on. */
@Changed(in = 9, of = ResourceBundle.Control.class, onAndroid = 0)
class Utf8Control extends ResourceBundle.Control {
    static final boolean IS_REAL = Jvm.release() >= 9;
    static final ResourceBundle.Control INSTANCE = new Utf8Control();

    public Utf8Control() {}

    @Override
    public ResourceBundle newBundle(String baseName, Locale locale, String format, ClassLoader loader, boolean reloads)
            throws IllegalAccessException, InstantiationException, IOException {
        if (IS_REAL || !format.equals("java.properties")) {
            return super.newBundle(baseName, locale, format, loader, reloads);
        }
        String bundleName = toBundleName(baseName, locale);
        if (bundleName.contains("://")) {
            return null;
        }
        InputStream in = open(loader, toResourceName(bundleName, "properties"), reloads);
        if (in == null) {
            return null;
        }
        try {
            return new PropertyResourceBundle(BundleText.escaped(in));
        } finally {
            in.close();
        }
    }

    private static InputStream open(ClassLoader loader, String name, boolean reloads) throws IOException {
        if (!reloads) {
            return loader.getResourceAsStream(name);
        }
        URL url = loader.getResource(name);
        if (url == null) {
            return null;
        }
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }
}
