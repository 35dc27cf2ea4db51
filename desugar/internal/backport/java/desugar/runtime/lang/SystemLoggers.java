package desugar.runtime.lang;

import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Makes the loggers of System.getLogger. */
public final class SystemLoggers {
    /** This is absent in a program without {@link SystemLoggerFinder}. Naming that class would bring Module into every program that logs. */
    private static final JdkMethod FROM_FINDER = new JdkMethod(finderClass(), "loggerFor", String.class, ResourceBundle.class, Class.class);

    private SystemLoggers() {}

    /** The bundle may be null. */
    public static SystemLogger get(String name, ResourceBundle bundle, Class<?> caller) {
        Objects.requireNonNull(name);
        if (FROM_FINDER.exists()) {
            return (SystemLogger) FROM_FINDER.call(null, name, bundle, caller);
        }
        return bundle == null ? withoutProvider(name) : localized(withoutProvider(name), bundle);
    }

    static SystemLogger withoutProvider(String name) {
        return OfJvm.IS_NEEDED ? new OfJvm(name) : new OfLogging(name);
    }

    static SystemLogger localized(SystemLogger logger, ResourceBundle bundle) {
        return new Localized(logger, bundle);
    }

    private static Class<?> finderClass() {
        try {
            return Class.forName(SystemLogger.class.getName().concat("Finder"));
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    /** Logs to java.util.logging. It names the source of each record, which that library would take to be this class. */
    private static final class OfLogging implements SystemLogger {
        private static final java.util.logging.Level[] LEVELS = {
            java.util.logging.Level.ALL, java.util.logging.Level.FINER, java.util.logging.Level.FINE, java.util.logging.Level.INFO,
            java.util.logging.Level.WARNING, java.util.logging.Level.SEVERE, java.util.logging.Level.OFF,
        };

        private static final Map<String, Boolean> PASSES_ON = new ConcurrentHashMap<>();

        private final Logger logger;

        OfLogging(String name) {
            logger = Logger.getLogger(name);
        }

        @Override
        public String getName() {
            return logger.getName();
        }

        @Override
        public boolean isLoggable(Level level) {
            return logger.isLoggable(LEVELS[level.ordinal()]);
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
            if (isLoggable(level)) {
                StackTraceElement source = source();
                if (bundle == null) {
                    logger.logp(LEVELS[level.ordinal()], source.getClassName(), source.getMethodName(), message, thrown);
                } else {
                    logger.logrb(LEVELS[level.ordinal()], source.getClassName(), source.getMethodName(), bundle, message, thrown);
                }
            }
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {
            if (isLoggable(level)) {
                StackTraceElement source = source();
                if (bundle == null) {
                    logger.logp(LEVELS[level.ordinal()], source.getClassName(), source.getMethodName(), format, parameters);
                } else {
                    logger.logrb(LEVELS[level.ordinal()], source.getClassName(), source.getMethodName(), bundle, format, parameters);
                }
            }
        }

        private static StackTraceElement source() {
            for (StackTraceElement frame : new Throwable().getStackTrace()) {
                Boolean passesOn = PASSES_ON.get(frame.getClassName());
                if (passesOn == null) {
                    PASSES_ON.put(frame.getClassName(), passesOn = passesOn(frame.getClassName()));
                }
                if (!passesOn) {
                    return frame;
                }
            }
            return new StackTraceElement(OfLogging.class.getName(), "log", null, -1); // The JVM keeps no stack traces.
        }

        /** Reports whether a class only passes a message on, as loggers, reflection and the classes of method references do. */
        private static boolean passesOn(String className) {
            for (String prefix : new String[] {"java.lang.reflect.", "java.lang.invoke.", "sun.reflect.", "jdk.internal.reflect.", "java.security.AccessController"}) {
                if (className.startsWith(prefix)) {
                    return true;
                }
            }
            return className.contains("$$Lambda$") || isLogger(className, SystemLogger.class.getClassLoader())
                    || isLogger(className, Thread.currentThread().getContextClassLoader());
        }

        private static boolean isLogger(String className, ClassLoader loader) {
            try {
                return SystemLogger.class.isAssignableFrom(Class.forName(className, false, loader));
            } catch (ClassNotFoundException | LinkageError ofAnotherLoader) {
                return false;
            }
        }
    }

    /** Logs through a newer JVM's own logger, if that has a provider which was not desugared, or lacks java.util.logging. */
    private static final class OfJvm implements SystemLogger {
        private static final Class<?> FINDER = ofJvm("$LoggerFinder");
        private static final boolean IS_NEEDED = FINDER != null && !findsLogging();

        private final String name;
        private final Object logger;
        private final Object[] levels;
        private final JdkMethod isLoggable;
        private final JdkMethod logThrown;
        private final JdkMethod logFormat;

        OfJvm(String name) {
            this.name = name;
            logger = new JdkMethod(System.class, "getLogger", String.class).call(null, name);
            Class<?> type = ofJvm("$Logger");
            Class<?> level = ofJvm("$Logger$Level");
            levels = level.getEnumConstants();
            isLoggable = new JdkMethod(type, "isLoggable", level);
            logThrown = new JdkMethod(type, "log", level, ResourceBundle.class, String.class, Throwable.class);
            logFormat = new JdkMethod(type, "log", level, ResourceBundle.class, String.class, Object[].class);
        }

        private static Class<?> ofJvm(String nested) {
            return JdkMethod.classNamed(System.class.getName().concat(nested));
        }

        private static boolean findsLogging() {
            try {
                return new JdkMethod(FINDER, "getLoggerFinder").call(null).getClass().getName().startsWith("sun.util.logging.");
            } catch (SecurityException forbidden) {
                return true;
            }
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isLoggable(Level level) {
            return (Boolean) isLoggable.call(logger, levels[level.ordinal()]);
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
            logThrown.call(logger, levels[level.ordinal()], bundle, message, thrown);
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {
            logFormat.call(logger, levels[level.ordinal()], bundle, format, parameters);
        }
    }

    /** Takes a message that is a string as a key of its bundle. The text of a supplier or of an object is no key. */
    private static final class Localized implements SystemLogger {
        private final SystemLogger logger;
        private final ResourceBundle bundle;

        Localized(SystemLogger logger, ResourceBundle bundle) {
            this.logger = Objects.requireNonNull(logger);
            this.bundle = bundle;
        }

        @Override
        public String getName() {
            return logger.getName();
        }

        @Override
        public boolean isLoggable(Level level) {
            return logger.isLoggable(level);
        }

        @Override
        public void log(Level level, String key) {
            logger.log(level, bundle, key, (Object[]) null);
        }

        @Override
        public void log(Level level, String key, Throwable thrown) {
            logger.log(level, bundle, key, thrown);
        }

        @Override
        public void log(Level level, String key, Object... parameters) {
            logger.log(level, bundle, key, parameters);
        }

        @Override
        public void log(Level level, Object message) {
            logger.log(level, message);
        }

        @Override
        public void log(Level level, Supplier<String> message) {
            logger.log(level, message);
        }

        @Override
        public void log(Level level, Supplier<String> message, Throwable thrown) {
            logger.log(level, message, thrown);
        }

        @Override
        public void log(Level level, ResourceBundle given, String key, Throwable thrown) {
            logger.log(level, given, key, thrown);
        }

        @Override
        public void log(Level level, ResourceBundle given, String key, Object... parameters) {
            logger.log(level, given, key, parameters);
        }
    }
}
