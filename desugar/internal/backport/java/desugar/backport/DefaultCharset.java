package desugar.backport;

import java.nio.charset.Charset;
import java.util.List;

/** The default charset as Java 18 chooses it: UTF-8, unless the command line asks for another. */
final class DefaultCharset {
    private static final Charset CHARSET = choose();

    static Charset get() {
        return CHARSET;
    }

    static String name() {
        return CHARSET.name();
    }

    static boolean isTheJvms() {
        return CHARSET.equals(Charset.defaultCharset());
    }

    /** Returns the property file.encoding, which an older JVM sets from the locale. */
    static String systemProperty(String key) {
        String value = System.getProperty(key);
        return isTheJvms() && !"COMPAT".equals(value) ? value : name();
    }

    private static Charset choose() {
        Charset own = Charset.defaultCharset();
        Charset utf8 = Charset.forName("UTF-8");
        try {
            String chosen = System.getProperty("file.encoding");
            String ofLocale = System.getProperty("native.encoding", System.getProperty("sun.jnu.encoding"));
            if ("COMPAT".equals(chosen)) {
                return Charset.forName(ofLocale);
            }
            return own.equals(utf8) || Jvm.release() >= 18 || isOnCommandLine(chosen, ofLocale) ? own : utf8;
        } catch (RuntimeException forbiddenOrUnknown) {
            return utf8;
        }
    }

    /** The property alone cannot tell, since the command line may name the charset that the locale has. */
    private static boolean isOnCommandLine(String chosen, String ofLocale) {
        try {
            Object runtime = Class.forName("java.lang.management.ManagementFactory").getMethod("getRuntimeMXBean").invoke(null);
            Object arguments = Class.forName("java.lang.management.RuntimeMXBean").getMethod("getInputArguments").invoke(runtime);
            return ((List<?>) arguments).contains("-Dfile.encoding=".concat(chosen));
        } catch (Exception absentModule) {
            return !chosen.equals(ofLocale);
        }
    }
}
