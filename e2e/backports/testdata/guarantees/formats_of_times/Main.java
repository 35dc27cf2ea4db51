// The %t of a format takes the types of java.time, also where they are a replacement library's.
package formats_of_times;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Formatter;
import java.util.GregorianCalendar;
import java.util.IllegalFormatConversionException;
import java.util.List;
import java.util.Locale;

public class Main {
    interface Step {
        Object run() throws Exception;
    }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        ZonedDateTime time = ZonedDateTime.of(1999, 7, 4, 15, 6, 7, 89_012_345, ZoneId.of("America/New_York"));
        for (char conversion : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray()) {
            System.out.print(conversion + ":");
            for (Object value : List.of(time, time.toLocalDate(), time.toLocalTime(), time.toOffsetDateTime(), time.toInstant())) {
                try {
                    System.out.printf(Locale.US, " %t" + conversion, value);
                } catch (IllegalFormatConversionException e) {
                    System.out.print(" -");
                }
            }
            System.out.println();
        }
        LocalDate date = time.toLocalDate();
        System.out.println(String.format(Locale.US, "%d%% %s [%<12tF] [%2$-6Tb] %s $ %<S", 5, date, "end"));
        System.out.println("%tY".formatted(date) + " " + new Formatter(Locale.FRANCE).format("%tB", date));
        StringWriter text = new StringWriter();
        new PrintWriter(text) { }.printf("%tD", date).format(Locale.US, " %tY", new GregorianCalendar(2001, 1, 1));
        System.out.println(text);
        show("too few", () -> String.format("%tF %s", date));
    }
}
