package desugar.runtime.util.concurrent.atomic;

import desugar.backport.Replaces;
import java.io.Serializable;

@Replaces(value = java.util.concurrent.atomic.DoubleAdder.class, downTo = 5)
public class DoubleAdder extends StripedNumber implements Serializable {
    private static final long serialVersionUID = 1;

    public DoubleAdder() {
        super(0);
    }

    @Override
    long combine(long current, long operand) {
        return Double.doubleToRawLongBits(Double.longBitsToDouble(current) + Double.longBitsToDouble(operand));
    }

    public void add(double x) {
        update(Double.doubleToRawLongBits(x));
    }

    public double sum() {
        return Double.longBitsToDouble(total(false));
    }

    public double sumThenReset() {
        return Double.longBitsToDouble(total(true));
    }

    @Override
    public String toString() {
        return Double.toString(sum());
    }

    @Override
    public int intValue() {
        return (int) sum();
    }

    @Override
    public long longValue() {
        return (long) sum();
    }

    @Override
    public float floatValue() {
        return (float) sum();
    }

    @Override
    public double doubleValue() {
        return sum();
    }
}
