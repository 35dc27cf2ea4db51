package desugar.runtime.lang;

import desugar.backport.Replaces;
import desugar.runtime.util.SystemProviders;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.ServiceConfigurationError;

@Replaces(System.LoggerFinder.class)
public abstract class SystemLoggerFinder {
    private static final SystemLoggerFinder DEFAULT = new Default();

    private static volatile SystemLoggerFinder chosen;
    private static boolean isLoading;

    protected SystemLoggerFinder() {}

    public abstract SystemLogger getLogger(String name, java.lang.Module module);

    public SystemLogger getLocalizedLogger(String name, ResourceBundle bundle, java.lang.Module module) {
        return SystemLoggers.localized(getLogger(name, module), bundle);
    }

    public static SystemLoggerFinder getLoggerFinder() {
        SystemLoggerFinder finder = chosen;
        return finder != null ? finder : choose();
    }

    /** {@link SystemLoggers} calls this by reflection. The bundle may be null. */
    public static SystemLogger loggerFor(String name, ResourceBundle bundle, Class<?> caller) {
        SystemLoggerFinder finder = getLoggerFinder();
        if (chosen == null) {
            return new Early(name, bundle, caller);
        }
        return bundle == null ? finder.getLogger(name, caller.getModule()) : finder.getLocalizedLogger(name, bundle, caller.getModule());
    }

    private static synchronized SystemLoggerFinder choose() {
        if (chosen != null) {
            return chosen;
        } else if (isLoading) {
            return DEFAULT; // The provider logs while it is being made.
        }
        isLoading = true;
        try {
            return chosen = load();
        } catch (IOException | ReflectiveOperationException | ServiceConfigurationError e) {
            String policy = System.getProperty("jdk.logger.finder.error", "WARNING");
            if (policy.equalsIgnoreCase("ERROR")) {
                throw new ServiceConfigurationError("Failed to instantiate LoggerFinder provider", e);
            } else if (!policy.equalsIgnoreCase("QUIET")) {
                System.err.println("WARNING: Failed to instantiate LoggerFinder provider; Using default.\n" + e);
            }
            return chosen = DEFAULT;
        } finally {
            isLoading = false;
        }
    }

    private static SystemLoggerFinder load() throws IOException, ReflectiveOperationException {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        Iterator<SystemLoggerFinder> providers = SystemProviders.of(SystemLoggerFinder.class).iterator();
        if (providers.hasNext()) {
            return providers.next();
        }
        // A list of providers keeps the JDK's name if it was not desugared along with the classes.
        for (URL list : Collections.list(loader.getResources("META-INF/services/java.lang.System$LoggerFinder"))) {
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(list.openStream(), StandardCharsets.UTF_8))) {
                for (String line; (line = lines.readLine()) != null; ) {
                    String name = line.split("#", -1)[0].trim();
                    Class<?> provider = name.isEmpty() ? Object.class : loadIfPossible(name, loader);
                    if (SystemLoggerFinder.class.isAssignableFrom(provider)) {
                        return (SystemLoggerFinder) provider.getConstructor().newInstance();
                    }
                }
            }
        }
        return DEFAULT;
    }

    private static Class<?> loadIfPossible(String name, ClassLoader loader) throws ClassNotFoundException {
        try {
            return Class.forName(name, false, loader);
        } catch (LinkageError forANewerJava) {
            return Object.class;
        }
    }

    private static final class Default extends SystemLoggerFinder {
        @Override
        public SystemLogger getLogger(String name, java.lang.Module module) {
            Objects.requireNonNull(name, "name");
            Objects.requireNonNull(module, "module");
            return SystemLoggers.withoutProvider(name);
        }
    }

    /** A logger that was asked for while the provider was being made. It goes over to the provider once that is there. */
    private static final class Early implements SystemLogger {
        private final String name;
        private final ResourceBundle bundle;
        private final Class<?> caller;
        private volatile SystemLogger provided;

        Early(String name, ResourceBundle bundle, Class<?> caller) {
            this.name = name;
            this.bundle = bundle;
            this.caller = caller;
        }

        private SystemLogger current() {
            if (provided == null && chosen != null) {
                provided = loggerFor(name, bundle, caller);
            }
            return provided != null ? provided : SystemLoggers.withoutProvider(name);
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isLoggable(Level level) {
            return current().isLoggable(level);
        }

        @Override
        public void log(Level level, ResourceBundle given, String message, Throwable thrown) {
            current().log(level, given != null ? given : bundle, message, thrown);
        }

        @Override
        public void log(Level level, ResourceBundle given, String format, Object... parameters) {
            current().log(level, given != null ? given : bundle, format, parameters);
        }
    }
}
