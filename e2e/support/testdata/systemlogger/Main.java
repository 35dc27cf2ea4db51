package systemlogger;

import java.io.ByteArrayInputStream;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Arrays;
import java.util.ListResourceBundle;
import java.util.ResourceBundle;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

public class Main {
    static final ResourceBundle BUNDLE = new ListResourceBundle() {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"key", "translated {0}"}};
        }
    };

    record Prefixed(Logger logger) implements Logger {
        public String getName() { return logger.getName(); }
        public boolean isLoggable(Level level) { return logger.isLoggable(level); }
        public void log(Level level, ResourceBundle bundle, String text, Throwable thrown) { logger.log(level, bundle, "> " + text, thrown); }
        public void log(Level level, ResourceBundle bundle, String text, Object... parameters) { logger.log(level, bundle, "> " + text, parameters); }
    }

    public static void main(String[] args) {
        var backend = java.util.logging.Logger.getLogger("shop");
        backend.setUseParentHandlers(false);
        backend.setLevel(java.util.logging.Level.FINE);
        backend.addHandler(new Handler() {
            public void publish(LogRecord r) {
                IO.println(String.join("|", r.getLoggerName(), r.getLevel().getName(), r.getSourceClassName(), r.getSourceMethodName(),
                        new SimpleFormatter().formatMessage(r), Arrays.toString(r.getParameters()), "" + r.getThrown(), "" + (r.getResourceBundle() == BUNDLE)));
            }
            public void flush() {}
            public void close() {}
        });
        for (Logger logger : new Logger[] {System.getLogger("shop"), System.getLogger("shop", BUNDLE), new Prefixed(System.getLogger("shop"))}) {
            for (Level level : Level.values()) {
                IO.println(logger.getName() + " " + level.getName() + " " + level.getSeverity() + " " + logger.isLoggable(level));
                logAll(logger, level);
            }
            BiConsumer<Level, String> byReference = logger::log;
            byReference.accept(Level.INFO, "by reference");
            attempt(() -> logger.log(null, "text"));
            attempt(() -> logger.log(Level.TRACE, (Object) null));
            attempt(() -> logger.log(Level.TRACE, (Supplier<String>) null));
            attempt(() -> logger.log(Level.INFO, (String) null));
        }
        new Prefixed(System.getLogger("shop")).log(Level.INFO, "through a method that the class inherits");
        attempt(() -> System.getLogger(null));
        attempt(() -> System.getLogger("shop", null));

        System.setIn(new ByteArrayInputStream("one\r\ntwo".getBytes()));
        IO.print(IO.readln("prompt: "));
        IO.print(null);
        IO.println();
        IO.println(IO.readln(null) + IO.readln());
    }

    static void logAll(Logger logger, Level level) {
        var thrown = new IllegalStateException("thrown");
        logger.log(level, "key");
        logger.log(level, () -> "key");
        logger.log(level, new StringBuilder("key"));
        logger.log(level, "key", thrown);
        logger.log(level, () -> "supplied", thrown);
        logger.log(level, "key", 1, 2);
        logger.log(level, "{1} and {0}", "a", "b");
        logger.log(level, BUNDLE, "key", thrown);
        logger.log(level, BUNDLE, "key", "x");
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            IO.println(e.getClass());
        }
    }
}
