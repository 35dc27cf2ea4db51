package desugar.backport;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Prints a number with the fewest digits that tell it from its neighbours. An older JDK sometimes gives more, or not the closest. */
final class Decimals {
    private static final boolean IS_REAL = Double.toString(2e23).length() == 6;

    /** The older algorithm goes wrong only for large or subnormal numbers, and for small powers of two. */
    static boolean isShortest(double value) {
        double size = Math.abs(value);
        return IS_REAL || size < 0x1p53 && (size >= 0x1p-20 || size == 0 || size > 0x1p-1022 && Double.doubleToRawLongBits(size) << 12 != 0);
    }

    static boolean isShortest(float value) {
        float size = Math.abs(value);
        return IS_REAL || size < 0x1p24f && (size >= 0x1p-20f || size == 0 || size > 0x1p-126f && Float.floatToRawIntBits(size) << 9 != 0);
    }

    static String toString(double value) {
        String text = Double.toString(value);
        double size = Math.abs(value);
        if (isShortest(value) || !(size <= Double.MAX_VALUE) || size > 0x1p-1022 && digitsOf(text) <= 15) {
            return text;
        }
        long bits = Double.doubleToRawLongBits(size);
        return shorten(text, size, size - Double.longBitsToDouble(bits - 1), Math.ulp(size), bits % 2 == 0);
    }

    static String toString(float value) {
        String text = Float.toString(value);
        float size = Math.abs(value);
        if (isShortest(value) || !(size <= Float.MAX_VALUE) || size > 0x1p-126f && digitsOf(text) <= 6) {
            return text;
        }
        int bits = Float.floatToRawIntBits(size);
        return shorten(text, size, size - Float.intBitsToFloat(bits - 1), Math.ulp(size), bits % 2 == 0);
    }

    static String ofBox(Object number) {
        return number instanceof Float ? toString(((Float) number).floatValue()) : toString(((Double) number).doubleValue());
    }

    /** Returns the number itself, unless it would print wrongly. */
    static Object printable(Object number) {
        boolean isRight = number == null
                || (number instanceof Float ? isShortest(((Float) number).floatValue()) : isShortest(((Double) number).doubleValue()));
        return isRight ? number : ofBox(number);
    }

    static BigDecimal toBigDecimal(double value) {
        return isShortest(value) ? BigDecimal.valueOf(value) : new BigDecimal(toString(value));
    }

    static String toString(double[] values) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; values != null && i < values.length; i++) {
            text.append(i == 0 ? "" : ", ").append(toString(values[i]));
        }
        return values == null ? "null" : text.append(']').toString();
    }

    static String toString(float[] values) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; values != null && i < values.length; i++) {
            text.append(i == 0 ? "" : ", ").append(toString(values[i]));
        }
        return values == null ? "null" : text.append(']').toString();
    }

    /** Every number that gets here is printed with an exponent. */
    private static int digitsOf(String text) {
        return text.indexOf('E') - text.indexOf('.');
    }

    /** Drops digits for as long as the decimal is nearer to the number than to a neighbour. A tie goes to the even one. */
    private static String shorten(String text, double size, double gapBelow, double gapAbove, boolean isEven) {
        BigDecimal exact = new BigDecimal(size);
        BigDecimal half = BigDecimal.valueOf(5, 1);
        BigDecimal lowest = exact.subtract(new BigDecimal(gapBelow).multiply(half));
        BigDecimal highest = exact.add(new BigDecimal(gapAbove).multiply(half));
        int margin = isEven ? 0 : 1;
        BigDecimal best = null;
        for (int digits = digitsOf(text) + 1; digits >= 2; digits--) {
            BigDecimal down = exact.round(new MathContext(digits, RoundingMode.DOWN));
            BigDecimal up = exact.round(new MathContext(digits, RoundingMode.UP));
            boolean downFits = down.compareTo(lowest) >= margin;
            boolean upFits = highest.compareTo(up) >= margin;
            if (downFits || upFits) {
                best = !upFits ? down : !downFits ? up : exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            } else if (best != null) {
                break;
            }
        }
        if (best == null) {
            return text;
        }
        String digits = best.unscaledValue().toString();
        String fraction = digits.length() == 1 ? "0" : digits.substring(1);
        return text.substring(0, text.indexOf('.') - 1) + digits.charAt(0) + '.' + fraction + 'E' + (digits.length() - 1 - best.scale());
    }
}
