package desugar.backport;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;

@Backports(BigInteger.class)
final class BigIntegerMethods {
    public static BigInteger TWO() {
        return BigInteger.valueOf(2);
    }

    public static byte[] construct(byte[] bytes, int offset, int length) {
        if (bytes.length == 0) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return length == 0 ? new byte[1] : Arrays.copyOfRange(bytes, offset, offset + length);
    }

    public static byte[] construct(int signum, byte[] magnitude, int offset, int length) {
        if (signum < -1 || signum > 1) {
            throw new NumberFormatException("Invalid signum value");
        }
        Objects.checkFromIndexSize(offset, length, magnitude.length);
        return new BigInteger(signum, Arrays.copyOfRange(magnitude, offset, offset + length)).toByteArray();
    }

    public static byte byteValueExact(BigInteger self) {
        if (self.bitLength() >= Byte.SIZE) {
            throw new ArithmeticException("BigInteger out of byte range");
        }
        return self.byteValue();
    }

    public static short shortValueExact(BigInteger self) {
        if (self.bitLength() >= Short.SIZE) {
            throw new ArithmeticException("BigInteger out of short range");
        }
        return self.shortValue();
    }

    public static int intValueExact(BigInteger self) {
        if (self.bitLength() >= Integer.SIZE) {
            throw new ArithmeticException("BigInteger out of int range");
        }
        return self.intValue();
    }

    public static long longValueExact(BigInteger self) {
        if (self.bitLength() >= Long.SIZE) {
            throw new ArithmeticException("BigInteger out of long range");
        }
        return self.longValue();
    }

    public static BigInteger parallelMultiply(BigInteger self, BigInteger other) {
        return self.multiply(other);
    }

    public static BigInteger sqrt(BigInteger self) {
        if (self.signum() < 0) {
            throw new ArithmeticException("Negative BigInteger");
        }
        if (self.bitLength() <= 50) {
            return BigInteger.valueOf((long) Math.sqrt(self.longValue()));
        }
        // Newton's method falls to the root from above, here from an estimate with half of the bits right.
        int shift = self.bitLength() / 4;
        BigInteger next = sqrt(self.shiftRight(2 * shift)).add(BigInteger.ONE).shiftLeft(shift);
        BigInteger root;
        do {
            root = next;
            next = self.divide(root).add(root).shiftRight(1);
        } while (next.compareTo(root) < 0);
        return root;
    }

    public static BigInteger[] sqrtAndRemainder(BigInteger self) {
        BigInteger root = sqrt(self);
        return new BigInteger[] {root, self.subtract(root.multiply(root))};
    }
}

@Backports(BigDecimal.class)
final class BigDecimalMethods {
    public static BigDecimal TWO() {
        return BigDecimal.valueOf(2);
    }

    public static BigDecimal sqrt(BigDecimal self, MathContext context) {
        if (self.signum() < 0) {
            throw new ArithmeticException("Attempted square root of negative BigDecimal");
        }
        int preferredScale = self.scale() / 2;
        if (self.signum() == 0) {
            return BigDecimal.valueOf(0, preferredScale);
        }
        int digits = context.getPrecision();
        // Pad to an even scale, and until the integer root has a digit to spare.
        long padding = Math.max(0, 2L * digits + 2 - self.precision());
        padding += (self.scale() + padding) & 1;
        BigInteger[] parts = self.unscaledValue().multiply(BigInteger.TEN.pow(Math.toIntExact(padding))).sqrtAndRemainder();
        // One more digit tells the rounding whether anything remains.
        BigInteger marked = parts[0].multiply(BigInteger.TEN).add(BigInteger.valueOf(parts[1].signum()));
        BigDecimal root = new BigDecimal(marked, Math.toIntExact((self.scale() + padding) / 2 + 1)).stripTrailingZeros();
        boolean mustBeExact = digits == 0 || context.getRoundingMode() == RoundingMode.UNNECESSARY;
        if (mustBeExact && (parts[1].signum() != 0 || digits != 0 && root.precision() > digits)) {
            throw new ArithmeticException("Computed square root not exact.");
        }
        root = root.round(context).stripTrailingZeros();
        long scale = digits == 0 ? preferredScale : Math.min(preferredScale, (long) root.scale() + digits - root.precision());
        return scale > root.scale() ? root.setScale((int) scale) : root;
    }
}
