import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.TreeMap;

/**
 * Calls each method of the class Calls with edge and seeded random arguments, and prints a line for each
 * call: the arguments, the outcome, and the arguments again if the call changed them.
 *
 * <p>A method of Calls is named by its label, such as {@code List.of(Object,Object)}, with a receiver as
 * its first parameter. The test compares what is printed for the JDK's methods and for the backports, also
 * on old JVMs. This program is then desugared too, and what it needs may be missing there; so it
 * names types by text, and prints only what all JVMs agree on.
 */
public class Differential {
    private static final String TEMPORARY = System.getProperty("java.io.tmpdir");

    public static void main(String[] args) throws Exception {
        NumberAndTextSamples.register();
        CollectionSamples.register();
        IoAndTimeSamples.register();
        UnsafeSamples.register();
        Samples.arguments("AssertionError\\.new.*", d -> new Object[] {d.of("String"), d.oneIn(4) ? null : d.of("Throwable")});
        Samples.result(".*\\.new\\(.*Throwable\\)", made -> Samples.describe(made) + " from " + Samples.describe(((Throwable) made).getCause()));

        int rounds = Integer.parseInt(args[0]);
        Map<String, Method> calls = new TreeMap<>();
        for (Method m : Class.forName("Calls").getDeclaredMethods()) {
            if (!m.isSynthetic()) {
                calls.put(m.getName().replace('!', '.').replace("{}", "[]"), m);
            }
        }
        new Watchdog().start();
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, "UTF-8")));
        for (Map.Entry<String, Method> call : calls.entrySet()) {
            for (int round = 0; round < rounds; round++) {
                Watchdog.current = call.getKey() + ", round " + round;
                out.println(call.getKey() + "\t" + escaped(outcome(call.getKey(), call.getValue(), round).replace(TEMPORARY, "TMP")));
            }
        }
        out.flush();
        System.exit(0); // a sample may have started a thread
    }

    private static String outcome(String label, Method call, int round) throws Exception {
        // Describing an argument may use it up, so the call gets a second, equal set.
        String before = Samples.describe(new Draw(label, round).arguments(call.getParameterTypes()));
        Object[] arguments = new Draw(label, round).arguments(call.getParameterTypes());
        String outcome;
        try {
            outcome = "returns " + Samples.describeResult(label, call.invoke(null, arguments));
        } catch (InvocationTargetException e) {
            outcome = "throws " + Samples.describe(e.getCause());
        }
        String after = Samples.describe(arguments);
        return before + " " + outcome + (after.equals(before) ? "" : " leaving " + after);
    }

    private static String escaped(String text) {
        StringBuilder line = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c >= ' ' && c <= '~') {
                line.append(c);
            } else {
                line.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            }
        }
        return line.toString();
    }

    /** Ends a run in which one call hangs, and says where. */
    private static final class Watchdog extends Thread {
        static volatile String current;

        private final Thread watched = Thread.currentThread();

        Watchdog() {
            setDaemon(true);
        }

        @Override
        public void run() {
            String before;
            do {
                before = current;
                try {
                    sleep(60000);
                } catch (InterruptedException e) {
                    return;
                }
            } while (before != current);
            Throwable where = new Throwable("stuck in " + before);
            where.setStackTrace(watched.getStackTrace());
            where.printStackTrace();
            System.exit(1);
        }
    }
}
