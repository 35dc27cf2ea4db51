package desugar.backport;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formatting with ThreeTen's types, which the JDK's %t does not know. Each static method takes the operands of the JDK's. */
final class TimeFormats {
    private static final Pattern SPECIFIER = Pattern.compile("%(\\d+\\$)?([-#+ 0,(<]*)(\\d*(?:\\.\\d+)?)([tT]?)([a-zA-Z%])");

    private String format;
    private Object[] arguments;

    /** Gives every specifier its index, and turns each %t of a temporal into a %s of an added argument. */
    private TimeFormats(String original, Object[] given) {
        format = original;
        arguments = given;
        if (original == null || given == null || !hasTemporal(given)) {
            return;
        }
        List<Object> all = new ArrayList<Object>(Arrays.asList(given));
        StringBuffer rewritten = new StringBuffer();
        Matcher found = SPECIFIER.matcher(original);
        for (int ordinary = 0, index = 0; found.find();) {
            String flags = found.group(2).replace("<", "");
            String conversion = found.group(4) + found.group(5);
            if (conversion.equals("%") || conversion.equals("n")) {
                continue;
            }
            if (flags.equals(found.group(2))) {
                index = found.group(1) == null ? ++ordinary : Integer.parseInt(found.group(1).replace("$", ""));
            }
            if (index < 1 || index > given.length) {
                throw new MissingFormatArgumentException(found.group());
            }
            int used = index;
            if (conversion.length() == 2 && given[index - 1] instanceof TemporalAccessor) {
                all.add(new TimeField((TemporalAccessor) given[index - 1], conversion.charAt(1)));
                used = all.size();
                conversion = conversion.charAt(0) == 't' ? "s" : "S";
            }
            found.appendReplacement(rewritten, "%" + used + "\\$" + flags + found.group(3) + conversion);
        }
        format = found.appendTail(rewritten).toString();
        arguments = all.toArray();
    }

    private static boolean hasTemporal(Object[] arguments) {
        for (Object argument : arguments) {
            if (argument instanceof TemporalAccessor) {
                return true;
            }
        }
        return false;
    }

    static String format(String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return String.format(call.format, call.arguments);
    }

    static String format(Locale locale, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return String.format(locale, call.format, call.arguments);
    }

    static String formatted(String format, Object[] arguments) {
        return format(format, arguments);
    }

    static PrintStream format(PrintStream self, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.format(call.format, call.arguments);
    }

    static PrintStream format(PrintStream self, Locale locale, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.format(locale, call.format, call.arguments);
    }

    static PrintStream printf(PrintStream self, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.printf(call.format, call.arguments);
    }

    static PrintStream printf(PrintStream self, Locale locale, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.printf(locale, call.format, call.arguments);
    }

    static PrintWriter format(PrintWriter self, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.format(call.format, call.arguments);
    }

    static PrintWriter format(PrintWriter self, Locale locale, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.format(locale, call.format, call.arguments);
    }

    static PrintWriter printf(PrintWriter self, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.printf(call.format, call.arguments);
    }

    static PrintWriter printf(PrintWriter self, Locale locale, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.printf(locale, call.format, call.arguments);
    }

    static Formatter format(Formatter self, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.format(call.format, call.arguments);
    }

    static Formatter format(Formatter self, Locale locale, String format, Object[] arguments) {
        TimeFormats call = new TimeFormats(format, arguments);
        return self.format(locale, call.format, call.arguments);
    }
}
