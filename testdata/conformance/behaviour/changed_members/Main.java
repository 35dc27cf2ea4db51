// release: 25
// min-target: 6
package changed_members;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.net.URI;
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

/** Older members of the JDK give the results that they have on the Java that the class was compiled for. */
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new BigDecimal("0.00").stripTrailingZeros() + " " + new BigDecimal("1.50").stripTrailingZeros());
        for (double d : new double[] {0.49999999999999994, 4503599627370497.0, -0.5, -2.5, 2.5, -1e-300, 1e30, Double.NEGATIVE_INFINITY, Double.NaN}) {
            System.out.print(Math.round(d) + " ");
        }
        System.out.println(Math.round(8388609f) + " " + StrictMath.round(1e30f));

        Object[] elements = Arrays.asList("a").toArray();
        elements[0] = 1;
        List<Integer> shared = new CopyOnWriteArrayList<>(List.of(2, 3, 1));
        Collections.sort(shared);
        System.out.println(elements[0] + " " + shared);

        Properties properties = new Properties();
        for (String key : "z b aa q1 k".split(" ")) {
            properties.put(key, "1");
        }
        StringWriter stored = new StringWriter();
        properties.store(stored, null);
        System.out.println(stored.toString().replaceAll("#.*|\\s", ""));

        URI host = new URI("http://example.org");
        System.out.println(host.resolve("a") + " " + host.resolve("#b") + " " + host.resolve("/c") + " " + host.resolve("mailto:d"));
        try {
            System.out.println(UUID.fromString("11111111-1111-1111-1111-1111111111111"));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        for (String digits : new String[] {"ffffffffffffffff", "1234567890abcdef1"}) {
            try {
                System.out.println(Long.parseUnsignedLong(digits, 16));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
