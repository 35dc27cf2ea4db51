import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/** Prints floating-point numbers of every size, and in every way. */
public class Numbers {
    record Mass(String name, double grams, Float error) {}

    public static void main(String[] args) {
        Random random = new Random(1);
        StringBuilder out = new StringBuilder();
        for (int exponent = 0; exponent < 2048; exponent++) {
            for (int i = 0; i < (exponent > 990 && exponent < 1120 ? 100 : 6); i++) {
                long bits = i < 2 ? i : random.nextLong() >>> 12 & -1L << (i % 2 * random.nextInt(52));
                out.append(Double.longBitsToDouble((long) exponent << 52 | bits)).append(' ');
                out.append(-Float.intBitsToFloat(exponent % 256 << 23 | (int) (i < 2 ? i : bits >>> 29))).append('\n');
            }
        }
        for (int i = 0; i < 330; i++) {
            out.append(Double.MIN_VALUE * i).append(' ').append(Float.MIN_VALUE * i).append(' ').append(Double.parseDouble("2e" + i)).append('\n');
        }
        System.out.print(out.append(Double.MAX_VALUE).append(Float.MAX_VALUE).append('\n'));

        NumberFormat cents = new DecimalFormat("0.00", new DecimalFormatSymbols(Locale.US));
        for (int i = -2005; i < 2000; i += 5) {
            System.out.println(cents.format(i / 1000.0));
        }

        double d = Double.parseDouble("2e23");
        float f = Float.parseFloat("1.1e10");
        Double boxed = d;
        Float absent = null;
        long id = 7;
        System.out.println(id + ":" + d + ":" + id + ":" + f + ":" + boxed + ":" + absent);
        System.out.println(Double.toString(d) + Float.toString(f) + String.valueOf(d) + boxed.toString() + String.valueOf(boxed) + BigDecimal.valueOf(d));
        System.out.println(Arrays.toString(new double[] {d, 0.5}) + Arrays.toString(new float[] {f}) + Arrays.toString((float[]) null));
        System.out.println(new StringBuffer().append(d).insert(0, f));
        Mass mass = new Mass("mole", d, f);
        System.out.println(mass + " " + mass.equals(new Mass("mole", d, f)));
        System.out.println(d);
        System.out.println(boxed);
        StringWriter text = new StringWriter();
        new PrintWriter(text).print(f);
        System.out.println(text);
    }
}
