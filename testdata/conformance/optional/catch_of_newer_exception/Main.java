// release: 8
// flags: --allow-missing *
// A class that catches an exception type the JVM lacks still loads. The handler catches it where it exists,
// and other exceptions pass it by everywhere.
package catch_of_newer_exception;

import java.io.IOException;
import java.time.DateTimeException;

public class Main {
    static final boolean MODERN = !System.getProperty("java.specification.version").matches("1\\.[5-7]");

    static class Modern {
        static void fail() { throw new DateTimeException("failed", new IOException("disk")); }
    }

    static String attempt(Runnable action) {
        try {
            action.run();
            return "no failure";
        } catch (DateTimeException e) {
            return "input: " + e.getCause().getMessage();
        } catch (IllegalStateException e) {
            return "state: " + e.getMessage();
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) {
        System.out.println(attempt(() -> { }));
        System.out.println(attempt(() -> { throw new IllegalStateException("closed"); }));
        try {
            attempt(() -> { throw new ArithmeticException("passes by"); });
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(attempt(() -> { if (MODERN) Modern.fail(); }).equals(MODERN ? "input: disk" : "no failure"));
    }
}
