package desugar.runtime.util.stream;

import desugar.backport.Replaces;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

@Replaces(IntStream.IntMapMultiConsumer.class)
@FunctionalInterface
public interface IntStreamIntMapMultiConsumer {
    void accept(int value, IntConsumer consumer);
}
