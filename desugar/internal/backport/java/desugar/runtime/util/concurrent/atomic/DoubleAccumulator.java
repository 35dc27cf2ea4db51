package desugar.runtime.util.concurrent.atomic;

import desugar.backport.Replaces;
import java.io.Serializable;
import java.util.function.DoubleBinaryOperator;

@Replaces(value = java.util.concurrent.atomic.DoubleAccumulator.class, downTo = 6)
public class DoubleAccumulator extends StripedNumber implements Serializable {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("serial")
    private final DoubleBinaryOperator function;

    public DoubleAccumulator(DoubleBinaryOperator function, double identity) {
        super(Double.doubleToRawLongBits(identity));
        this.function = function;
    }

    @Override
    long combine(long current, long operand) {
        return Double.doubleToRawLongBits(function.applyAsDouble(Double.longBitsToDouble(current), Double.longBitsToDouble(operand)));
    }

    public void accumulate(double x) {
        update(Double.doubleToRawLongBits(x));
    }

    public double get() {
        return Double.longBitsToDouble(total(false));
    }

    public double getThenReset() {
        return Double.longBitsToDouble(total(true));
    }

    @Override
    public String toString() {
        return Double.toString(get());
    }

    @Override
    public int intValue() {
        return (int) get();
    }

    @Override
    public long longValue() {
        return (long) get();
    }

    @Override
    public float floatValue() {
        return (float) get();
    }

    @Override
    public double doubleValue() {
        return get();
    }
}
