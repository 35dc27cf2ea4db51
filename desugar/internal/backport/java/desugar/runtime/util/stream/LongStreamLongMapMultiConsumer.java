package desugar.runtime.util.stream;

import desugar.backport.Replaces;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

@Replaces(LongStream.LongMapMultiConsumer.class)
@FunctionalInterface
public interface LongStreamLongMapMultiConsumer {
    void accept(long value, LongConsumer consumer);
}
