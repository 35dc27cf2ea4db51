package desugar.backport;

import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

@Backports({IntStream.class, LongStream.class, DoubleStream.class})
final class PrimitiveMultiMappings {
    public static IntStream mapMulti(IntStream self, IntStream.IntMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return self.boxed().mapMultiToInt(mapper::accept);
    }

    public static LongStream mapMulti(LongStream self, LongStream.LongMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return self.boxed().mapMultiToLong(mapper::accept);
    }

    public static DoubleStream mapMulti(DoubleStream self, DoubleStream.DoubleMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return self.boxed().mapMultiToDouble(mapper::accept);
    }
}
