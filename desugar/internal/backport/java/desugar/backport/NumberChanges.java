package desugar.backport;

import java.math.BigDecimal;
import java.util.UUID;

@Backports
@Changed(in = 8, of = {BigDecimal.class, Math.class, StrictMath.class})
final class NumberChanges {
    /** Zero loses its zeros too. */
    public static BigDecimal stripTrailingZeros(BigDecimal self) {
        return self.signum() == 0 && self.getClass() == BigDecimal.class ? BigDecimal.ZERO : self.stripTrailingZeros();
    }

    /** An older JDK adds a half, and that sum is itself rounded. */
    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float value) {
        double below = Math.floor(value);
        return (int) (value - below >= 0.5 ? below + 1 : below);
    }

    /** Java 8 misses some overflows, and returns the low bits. */
    @Changed(in = 9, of = Long.class)
    public static long parseUnsignedLong(String text, int radix) {
        long value = Long.parseUnsignedLong(text, radix);
        if (text.length() > 12 && Long.divideUnsigned(value, radix) != Long.parseLong(text.substring(0, text.length() - 1), radix)) {
            throw new NumberFormatException("String value " + text + " exceeds range of unsigned long.");
        }
        return value;
    }

    @Changed(in = 9, of = Long.class)
    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    /** Java 8 drops the digits that are too many. */
    @Changed(in = 9, of = UUID.class)
    public static UUID fromString(String text) {
        if (text.length() > 36) {
            throw new IllegalArgumentException("UUID string too large");
        }
        return UUID.fromString(text);
    }
}
