package desugar.backport;

import java.util.function.LongUnaryOperator;
import java.util.stream.DoubleStream;

/** Goualard's method of drawing from an interval: the values are the multiples of the widest gap between its doubles. */
public final class EquiDoubles {
    private EquiDoubles() {}

    public static DoubleStream of(LongUnaryOperator nextLong, double left, double right, boolean includesLeft, boolean includesRight) {
        double lowest = includesLeft ? left : Math.nextUp(left);
        double highest = includesRight ? right : Math.nextDown(right);
        if (!(Double.isFinite(left) && Double.isFinite(right) && lowest <= highest)) {
            throw new IllegalArgumentException("the boundaries must be finite and the interval must not be empty");
        }
        double largest = Math.max(Math.max(Math.abs(left), Math.abs(right)), Double.MIN_VALUE);
        double gap = largest - Math.nextDown(largest);
        long first = -floorOfQuotient(-lowest, gap);
        long count = floorOfQuotient(highest, gap) - first + 1;
        return DoubleStream.generate(() -> (first + nextLong.applyAsLong(count)) * gap);
    }

    /** The divisor is a power of two, so the quotient is exact unless it underflows. */
    private static long floorOfQuotient(double dividend, double divisor) {
        double quotient = dividend / divisor;
        return quotient == 0 && dividend < 0 ? -1 : (long) Math.floor(quotient);
    }
}
