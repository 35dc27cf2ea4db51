package desugar.runtime.util.concurrent.atomic;

import desugar.backport.Replaces;
import java.io.Serializable;
import java.util.function.LongBinaryOperator;

@Replaces(value = java.util.concurrent.atomic.LongAccumulator.class, downTo = 6)
public class LongAccumulator extends StripedNumber implements Serializable {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("serial")
    private final LongBinaryOperator function;

    public LongAccumulator(LongBinaryOperator function, long identity) {
        super(identity);
        this.function = function;
    }

    @Override
    long combine(long current, long operand) {
        return function.applyAsLong(current, operand);
    }

    public void accumulate(long x) {
        update(x);
    }

    public long get() {
        return total(false);
    }

    public long getThenReset() {
        return total(true);
    }

    @Override
    public String toString() {
        return Long.toString(get());
    }

    @Override
    public int intValue() {
        return (int) get();
    }

    @Override
    public long longValue() {
        return get();
    }

    @Override
    public float floatValue() {
        return (float) get();
    }

    @Override
    public double doubleValue() {
        return (double) get();
    }
}
