import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Samples of streams of bytes and characters, buffers, files and times. The subclasses inherit the shared functions. */
class IoAndTimeSamples {
    static void register() {
        ByteAndCharSamples.register();
        BufferSamples.register();
        FileSamples.register();
        NetworkSamples.register();
        CompressorSamples.register();
        TimeSamples.register();
        TemporalSamples.register();
    }

    static Object[] args(Object... arguments) {
        return arguments;
    }

    static <T> T orNull(Draw d, T value) {
        return d.oneIn(16) ? null : value;
    }

    /** Describes the outcomes of probes, which run in order. */
    static String probes(Samples.Probe... probes) {
        StringBuilder all = new StringBuilder();
        for (Samples.Probe probe : probes) {
            all.append(Samples.attempt(probe)).append(" | ");
        }
        return all.toString();
    }

    interface Action {
        void run() throws Exception;
    }

    static Samples.Probe doing(Action action) {
        return () -> {
            action.run();
            return "done";
        };
    }

    /** Names only the class of a failure, and of the cause of an UncheckedIOException. */
    static String briefly(Samples.Probe probe) {
        try {
            return String.valueOf(probe.run());
        } catch (Exception e) {
            boolean wraps = e.getClass().getSimpleName().equals("UncheckedIOException");
            return wraps ? "!unchecked " + e.getCause().getClass().getSimpleName() : "!" + e.getClass().getSimpleName();
        }
    }

    static String digest(byte[] bytes) {
        return bytes.length <= 24 ? Arrays.toString(bytes) : bytes.length + " bytes #" + Arrays.hashCode(bytes);
    }

    static String digest(String text) {
        return text.length() <= 80 ? text : text.length() + " chars #" + text.hashCode();
    }

    static byte[] bytes(Draw d) {
        byte[] bytes = new byte[d.oneIn(8) ? d.pick(8192, 16384, 32768, 40000) + d.between(-1, 1) : d.between(0, 12)];
        d.random.nextBytes(bytes);
        return bytes;
    }

    static String text(Draw d) {
        StringBuilder text = new StringBuilder();
        for (int n = d.oneIn(16) ? 9000 : d.between(0, 8); n > 0; n--) {
            text.append(d.pick("a", "bc", " ", "\n", "\r", "\r\n", d.oneIn(2) ? "\u00e9" : "d", d.oneIn(4) ? "\ud83d\ude00" : "e"));
        }
        return text.toString();
    }

    /** Returns UTF-8, now and then with a byte that no text has. */
    static byte[] encodedText(Draw d) throws IOException {
        byte[] bytes = text(d).getBytes("UTF-8");
        if (bytes.length > 0 && bytes.length < 100 && bytes[0] > 0 && d.oneIn(6)) {
            bytes[0] = (byte) 0xff;
        }
        return bytes;
    }

    static Charset charset(Draw d) {
        return orNull(d, Charset.forName(d.pick("UTF-8", "UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16BE")));
    }
}
