package desugar.runtime.util.stream;

import desugar.backport.Replaces;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;

@Replaces(DoubleStream.DoubleMapMultiConsumer.class)
@FunctionalInterface
public interface DoubleStreamDoubleMapMultiConsumer {
    void accept(double value, DoubleConsumer consumer);
}
