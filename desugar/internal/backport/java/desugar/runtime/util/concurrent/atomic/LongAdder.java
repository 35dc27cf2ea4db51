package desugar.runtime.util.concurrent.atomic;

import desugar.backport.Replaces;
import java.io.Serializable;

@Replaces(value = java.util.concurrent.atomic.LongAdder.class, downTo = 5)
public class LongAdder extends StripedNumber implements Serializable {
    private static final long serialVersionUID = 1;

    public LongAdder() {
        super(0);
    }

    @Override
    long combine(long current, long operand) {
        return current + operand;
    }

    public void add(long x) {
        update(x);
    }

    public void increment() {
        add(1);
    }

    public void decrement() {
        add(-1);
    }

    public long sum() {
        return total(false);
    }

    public long sumThenReset() {
        return total(true);
    }

    @Override
    public String toString() {
        return Long.toString(sum());
    }

    @Override
    public int intValue() {
        return (int) sum();
    }

    @Override
    public long longValue() {
        return sum();
    }

    @Override
    public float floatValue() {
        return (float) sum();
    }

    @Override
    public double doubleValue() {
        return (double) sum();
    }
}
