package desugar.runtime.util.random;

import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The result of Random.from. */
@SuppressWarnings("serial")
public final class RandomAdapter extends Random {
    private final java.util.random.RandomGenerator generator;

    public RandomAdapter(Object generator) {
        super(0);
        this.generator = (java.util.random.RandomGenerator) generator;
    }

    @Override
    public void setSeed(long seed) {
        if (generator != null) { // Random's constructor calls this too.
            throw new UnsupportedOperationException();
        }
    }

    private void writeObject(ObjectOutputStream out) throws NotSerializableException {
        throw new NotSerializableException("not serializable");
    }

    @Override
    public boolean nextBoolean() {
        return generator.nextBoolean();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        generator.nextBytes(bytes);
    }

    @Override
    public int nextInt() {
        return generator.nextInt();
    }

    @Override
    public int nextInt(int bound) {
        return generator.nextInt(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return generator.nextInt(origin, bound);
    }

    @Override
    public long nextLong() {
        return generator.nextLong();
    }

    @Override
    public long nextLong(long bound) {
        return generator.nextLong(bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return generator.nextLong(origin, bound);
    }

    @Override
    public float nextFloat() {
        return generator.nextFloat();
    }

    @Override
    public float nextFloat(float bound) {
        return generator.nextFloat(bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        return generator.nextFloat(origin, bound);
    }

    @Override
    public double nextDouble() {
        return generator.nextDouble();
    }

    @Override
    public double nextDouble(double bound) {
        return generator.nextDouble(bound);
    }

    @Override
    public double nextDouble(double origin, double bound) {
        return generator.nextDouble(origin, bound);
    }

    @Override
    public double nextGaussian() {
        return generator.nextGaussian();
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        return generator.nextGaussian(mean, deviation);
    }

    @Override
    public double nextExponential() {
        return generator.nextExponential();
    }

    @Override
    public boolean isDeprecated() {
        return generator.isDeprecated();
    }

    @Override
    public IntStream ints() {
        return generator.ints();
    }

    @Override
    public IntStream ints(long size) {
        return generator.ints(size);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return generator.ints(origin, bound);
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return generator.ints(size, origin, bound);
    }

    @Override
    public LongStream longs() {
        return generator.longs();
    }

    @Override
    public LongStream longs(long size) {
        return generator.longs(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return generator.longs(origin, bound);
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return generator.longs(size, origin, bound);
    }

    @Override
    public DoubleStream doubles() {
        return generator.doubles();
    }

    @Override
    public DoubleStream doubles(long size) {
        return generator.doubles(size);
    }

    @Override
    public DoubleStream doubles(double origin, double bound) {
        return generator.doubles(origin, bound);
    }

    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        return generator.doubles(size, origin, bound);
    }
}
