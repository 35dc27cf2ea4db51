package desugar.backport;

import desugar.backport.Changed.InPlace;
import desugar.backport.Changed.OfType;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Arrays;

/** A floating-point number prints as the shortest decimal that gives it back. Android has an algorithm of its own. */
@Backports
@Changed(in = 19, onAndroid = 0, of = {
    Double.class, Float.class, String.class, StringBuilder.class, StringBuffer.class, Arrays.class, PrintStream.class, PrintWriter.class
})
@InPlace
final class DecimalChanges {
    public static String toString(double value) {
        return Decimals.toString(value);
    }

    public static String toString(Double self) {
        return Decimals.ofBox(self);
    }

    @Changed(of = String.class)
    public static String valueOf(double value) {
        return Decimals.toString(value);
    }

    public static String toString(double[] values) {
        return Decimals.toString(values);
    }

    public static StringBuilder append(StringBuilder self, double value) {
        return self.append(Decimals.toString(value));
    }

    public static StringBuilder insert(StringBuilder self, int index, double value) {
        return self.insert(index, Decimals.toString(value));
    }

    public static StringBuffer append(StringBuffer self, double value) {
        return self.append(Decimals.toString(value));
    }

    public static StringBuffer insert(StringBuffer self, int index, double value) {
        return self.insert(index, Decimals.toString(value));
    }

    public static String toString(float value) {
        return Decimals.toString(value);
    }

    public static String toString(Float self) {
        return Decimals.ofBox(self);
    }

    @Changed(of = String.class)
    public static String valueOf(float value) {
        return Decimals.toString(value);
    }

    public static String toString(float[] values) {
        return Decimals.toString(values);
    }

    public static StringBuilder append(StringBuilder self, float value) {
        return self.append(Decimals.toString(value));
    }

    public static StringBuilder insert(StringBuilder self, int index, float value) {
        return self.insert(index, Decimals.toString(value));
    }

    public static StringBuffer append(StringBuffer self, float value) {
        return self.append(Decimals.toString(value));
    }

    public static StringBuffer insert(StringBuffer self, int index, float value) {
        return self.insert(index, Decimals.toString(value));
    }

    @Changed(of = BigDecimal.class)
    public static BigDecimal valueOf_decimal(double value) {
        return Decimals.toBigDecimal(value);
    }

    public static String valueOf(@OfType({Double.class, Float.class}) Object number) {
        return String.valueOf(Decimals.printable(number));
    }

    public static StringBuilder append(StringBuilder self, @OfType({Double.class, Float.class}) Object number) {
        return self.append(Decimals.printable(number));
    }

    public static void print(PrintStream self, @OfType({Double.class, Float.class}) Object number) {
        self.print(Decimals.printable(number));
    }

    public static void println(PrintStream self, @OfType({Double.class, Float.class}) Object number) {
        self.println(Decimals.printable(number));
    }

    public static void print(PrintWriter self, @OfType({Double.class, Float.class}) Object number) {
        self.print(Decimals.printable(number));
    }

    public static void println(PrintWriter self, @OfType({Double.class, Float.class}) Object number) {
        self.println(Decimals.printable(number));
    }
}

/** A subclass may override these, so they get every number that they print rightly. */
@Backports
@Changed(in = 19, of = {PrintStream.class, PrintWriter.class}, onAndroid = 0)
final class PrintedDecimalChanges {
    public static void print(PrintStream self, double value) {
        if (Decimals.isShortest(value)) {
            self.print(value);
        } else {
            self.print(Decimals.toString(value));
        }
    }

    public static void print(PrintStream self, float value) {
        if (Decimals.isShortest(value)) {
            self.print(value);
        } else {
            self.print(Decimals.toString(value));
        }
    }

    public static void println(PrintStream self, double value) {
        if (Decimals.isShortest(value)) {
            self.println(value);
        } else {
            self.println(Decimals.toString(value));
        }
    }

    public static void println(PrintStream self, float value) {
        if (Decimals.isShortest(value)) {
            self.println(value);
        } else {
            self.println(Decimals.toString(value));
        }
    }

    public static void print(PrintWriter self, double value) {
        if (Decimals.isShortest(value)) {
            self.print(value);
        } else {
            self.print(Decimals.toString(value));
        }
    }

    public static void print(PrintWriter self, float value) {
        if (Decimals.isShortest(value)) {
            self.print(value);
        } else {
            self.print(Decimals.toString(value));
        }
    }

    public static void println(PrintWriter self, double value) {
        if (Decimals.isShortest(value)) {
            self.println(value);
        } else {
            self.println(Decimals.toString(value));
        }
    }

    public static void println(PrintWriter self, float value) {
        if (Decimals.isShortest(value)) {
            self.println(value);
        } else {
            self.println(Decimals.toString(value));
        }
    }
}
