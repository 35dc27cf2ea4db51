import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Properties;

/**
 * Calls a peer again and again in one JVM, and writes the nanoseconds of each call after the warm-up.
 *
 * <pre>Warm WARM_UP_NANOS BUDGET_NANOS RUNS TIMES OUTPUT (retrolambda | d8 ARGUMENT...)</pre>
 */
public class Warm {
    public static void main(String[] args) throws Exception {
        long warmUp = Long.parseLong(args[0]), budget = Long.parseLong(args[1]);
        int runs = Integer.parseInt(args[2]);
        File output = new File(args[4]);
        String peer = args[5];
        String[] arguments = Arrays.copyOfRange(args, 6, args.length);

        long spent = 0;
        do {
            spent += time(peer, arguments, output);
        } while (spent < warmUp);

        try (PrintWriter times = new PrintWriter(args[3])) {
            spent = 0;
            do {
                long took = time(peer, arguments, output);
                times.println(took);
                spent += took;
            } while (--runs > 0 && spent < budget);
        }
    }

    static long time(String peer, String[] arguments, File output) throws Exception {
        delete(output);
        long start = System.nanoTime();
        if (peer.equals("d8")) {
            Class.forName("com.android.tools.r8.D8").getMethod("main", String[].class).invoke(null, (Object) arguments);
        } else {
            Class.forName("net.orfjackal.retrolambda.Retrolambda").getMethod("run", Properties.class).invoke(null, System.getProperties());
        }
        return System.nanoTime() - start;
    }

    static void delete(File file) throws Exception {
        if (file.isDirectory()) {
            for (File child : file.listFiles()) delete(child);
        }
        Files.deleteIfExists(file.toPath());
    }
}
