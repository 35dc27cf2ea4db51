package desugar.runtime.net.http;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Properties;

/** The settings of the JDK's client: system properties, with defaults in the runtime's {@code net.properties}. */
final class NetProperties {
    private static final Properties DEFAULTS = new Properties();

    static {
        File home = new File(System.getProperty("java.home"));
        File file = new File(home, "conf/net.properties");
        try (InputStream in = new FileInputStream(file.exists() ? file : new File(home, "lib/net.properties"))) {
            DEFAULTS.load(in);
        } catch (IOException absent) {
            // The JDK ships this one setting, which keeps a password from going to a proxy in the clear.
            DEFAULTS.setProperty("jdk.http.auth.tunneling.disabledSchemes", "Basic");
        }
    }

    private NetProperties() {}

    static String get(String name) {
        return System.getProperty(name, DEFAULTS.getProperty(name));
    }

    static int getInt(String name, int fallback) {
        String value = get(name);
        try {
            return value == null ? fallback : Integer.decode(value);
        } catch (NumberFormatException e) {
            return fallback;
        }
    }

    static boolean isSet(String name) {
        return "".equals(get(name)) || Boolean.parseBoolean(get(name));
    }

    static boolean lists(String name, String word) {
        String value = get(name);
        return value != null && Syntax.lists(Collections.singletonList(value), word);
    }
}
