// release: 8
// flags: --allow-missing *
// A class that throws an exception type the JVM lacks still loads, and fails only if it gets there.
package throw_of_newer_exception;

import java.io.IOException;
import java.time.DateTimeException;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    static String read(boolean broken) {
        if (broken) throw new DateTimeException("failed", new IOException("disk"));
        return "read";
    }

    static RuntimeException wrap(IOException cause) {
        if (MODERN) return new DateTimeException("failed", cause);
        return new RuntimeException(cause);
    }

    public static void main(String[] args) {
        System.out.println(read(false));
        System.out.println(wrap(new IOException("wrapped")).getCause().getMessage());
        try {
            read(true);
        } catch (RuntimeException e) {
            System.out.println("failed as expected: " + (MODERN && e.getClass().getName().equals("java.time.DateTimeException")));
        } catch (NoClassDefFoundError e) {
            System.out.println("failed as expected: " + !MODERN);
        }
    }
}
