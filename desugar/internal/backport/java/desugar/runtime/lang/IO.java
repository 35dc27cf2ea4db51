package desugar.runtime.lang;

import desugar.backport.Replaces;
import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;

@Replaces(value = java.lang.IO.class, downTo = 6)
public final class IO {
    /** It is made at the first read, so that a program may replace System.in before. */
    private static BufferedReader reader;

    private IO() {}

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static void print(Object value) {
        PrintStream out = System.out;
        out.print(value);
        out.flush();
    }

    public static String readln() {
        try {
            return reader().readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    private static synchronized BufferedReader reader() {
        if (reader == null) {
            // Without a terminal, Java 25 sets stdin.encoding to the locale's charset.
            String ofLocale = System.getProperty("native.encoding", System.getProperty("sun.jnu.encoding", ""));
            Charset charset = Charset.forName(System.getProperty("stdin.encoding", ofLocale), Charset.forName("UTF-8"));
            reader = new BufferedReader(new InputStreamReader(System.in, charset));
        }
        return reader;
    }
}
