package desugar.runtime.lang;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** The reader or writer for one stream of a process. It is made once, since a second one would lose what the first has buffered. */
public final class ProcessText {
    private static final int INPUT = 0, ERROR = 1, OUTPUT = 2;
    private static final Map<Process, ProcessText[]> BY_PROCESS = new WeakHashMap<>();

    private final Charset charset;
    private final Object text;

    private ProcessText(Process process, int stream, Charset charset) {
        this.charset = charset;
        text = stream == OUTPUT ? new BufferedWriter(new OutputStreamWriter(process.getOutputStream(), charset))
                : new BufferedReader(new InputStreamReader(stream == INPUT ? process.getInputStream() : process.getErrorStream(), charset));
    }

    public static BufferedReader input(Process process, Charset charset) {
        return (BufferedReader) of(process, INPUT, charset);
    }

    public static BufferedReader error(Process process, Charset charset) {
        return (BufferedReader) of(process, ERROR, charset);
    }

    public static BufferedWriter output(Process process, Charset charset) {
        return (BufferedWriter) of(process, OUTPUT, charset);
    }

    private static Object of(Process process, int stream, Charset charset) {
        Objects.requireNonNull(charset, "charset");
        ProcessText[] all;
        synchronized (BY_PROCESS) {
            if ((all = BY_PROCESS.get(process)) == null) {
                BY_PROCESS.put(process, all = new ProcessText[3]);
            }
        }
        synchronized (all) {
            if (all[stream] == null) {
                all[stream] = new ProcessText(process, stream, charset);
            } else if (!all[stream].charset.equals(charset)) {
                throw new IllegalStateException((stream == OUTPUT ? "BufferedWriter" : "BufferedReader") + " was created with charset: " + all[stream].charset);
            }
            return all[stream].text;
        }
    }

    /** Returns the charset of the locale, which only Java 17 and later have a property for. */
    public static Charset nativeCharset() {
        try {
            return Charset.forName(System.getProperty("native.encoding", System.getProperty("sun.jnu.encoding")));
        } catch (IllegalArgumentException absentOrUnknown) {
            return Charset.defaultCharset();
        }
    }
}
