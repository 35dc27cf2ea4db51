package loggerfinder;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.lang.System.LoggerFinder;
import java.util.Arrays;
import java.util.ListResourceBundle;
import java.util.ResourceBundle;
import java.util.ServiceLoader;

public class Main {
    public static class Finder extends LoggerFinder {
        static final Logger EARLY = System.getLogger("shop.early");

        @Override
        public Logger getLogger(String name, Module module) {
            return new Printing(name, module == Main.class.getModule());
        }
    }

    record Printing(String getName, boolean isOfCaller) implements Logger {
        public boolean isLoggable(Level level) { return getName.startsWith("shop"); }
        public void log(Level level, ResourceBundle bundle, String text, Throwable thrown) { log(level, bundle, text, new Object[] {thrown}); }
        public void log(Level level, ResourceBundle bundle, String text, Object... parameters) {
            if (isLoggable(level)) {
                System.out.println(this + " " + level + " " + (bundle == null ? text : bundle.getString(text)) + " " + Arrays.toString(parameters));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        System.setErr(System.out); // A JVM that cannot load a provider warns there.
        System.getLogger("shop").log(Level.INFO, "plain", 1);
        Finder.EARLY.log(Level.INFO, "from a logger that is older than its provider");
        Logger localized = System.getLogger("shop.text", new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"key", "translated"}};
            }
        });
        localized.log(Level.DEBUG, "key");
        localized.log(Level.DEBUG, () -> "key");
        localized.log(Level.ERROR, "key", new Error("thrown"));
        System.out.println(LoggerFinder.getLoggerFinder().getClass());
        System.out.println(ServiceLoader.load(LoggerFinder.class).iterator().next().getClass());
        for (var method : System.class.getMethods()) {
            if (method.getName().equals("getLogger") && method.getParameterCount() == 1) {
                Object own = method.invoke(null, "jvm"); // This makes a newer JVM search for its own providers.
                method.getReturnType().getMethod("getName").invoke(own);
            }
        }
    }
}
