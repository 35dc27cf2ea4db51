package desugar.backport;

import desugar.runtime.lang.JdkMethod;
import java.io.Console;
import java.nio.charset.Charset;
import java.util.Locale;

@Backports(Console.class)
final class ConsoleMethods {
    /** Before Java 22 there is a console only if there is a terminal. */
    public static boolean isTerminal(Console self) {
        JdkMethod own = new JdkMethod(Console.class, "isTerminal");
        return !own.exists() || (Boolean) own.call(self);
    }

    public static Charset charset(Console self) {
        JdkMethod own = new JdkMethod(Console.class, "charset");
        Object charset = own.exists() ? own.call(self) : Hidden.named("cs").get(self);
        return charset != null ? (Charset) charset : Charset.defaultCharset();
    }

    public static Console format(Console self, Locale locale, String format, Object... arguments) {
        return self.format("%s", String.format(locale, format, arguments));
    }

    public static Console printf(Console self, Locale locale, String format, Object... arguments) {
        return format(self, locale, format, arguments);
    }

    public static String readLine(Console self, Locale locale, String format, Object... arguments) {
        return self.readLine("%s", String.format(locale, format, arguments));
    }

    public static char[] readPassword(Console self, Locale locale, String format, Object... arguments) {
        return self.readPassword("%s", String.format(locale, format, arguments));
    }
}
