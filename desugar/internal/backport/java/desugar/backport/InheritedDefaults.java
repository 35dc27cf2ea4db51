package desugar.backport;

import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Defaults that streamsupport leaves abstract, for the classes that would inherit them. */
@Backports(Stream.Builder.class)
final class InheritedDefaults {
    public static <T> Stream.Builder<T> add(Stream.Builder<T> self, T element) {
        self.accept(element);
        return self;
    }
}

@Backports(IntStream.Builder.class)
final class IntBuilderDefaults {
    public static IntStream.Builder add(IntStream.Builder self, int element) {
        self.accept(element);
        return self;
    }
}

@Backports(PrimitiveIterator.OfInt.class)
final class IntIteratorDefaults {
    public static Integer next(PrimitiveIterator.OfInt self) {
        return self.nextInt();
    }

    public static void forEachRemaining(PrimitiveIterator.OfInt self, Consumer<? super Integer> action) {
        Objects.requireNonNull(action);
        self.forEachRemaining(action instanceof IntConsumer ? (IntConsumer) action : (IntConsumer) action::accept);
    }
}

@Backports(PrimitiveIterator.OfInt.class)
final class IntIteratorBridges {
    public static Object next(PrimitiveIterator.OfInt self) {
        return self.next();
    }

    public static void forEachRemaining(PrimitiveIterator.OfInt self, Object action) {
        self.forEachRemaining((IntConsumer) action);
    }
}

@Backports(LongStream.Builder.class)
final class LongBuilderDefaults {
    public static LongStream.Builder add(LongStream.Builder self, long element) {
        self.accept(element);
        return self;
    }
}

@Backports(PrimitiveIterator.OfLong.class)
final class LongIteratorDefaults {
    public static Long next(PrimitiveIterator.OfLong self) {
        return self.nextLong();
    }

    public static void forEachRemaining(PrimitiveIterator.OfLong self, Consumer<? super Long> action) {
        Objects.requireNonNull(action);
        self.forEachRemaining(action instanceof LongConsumer ? (LongConsumer) action : (LongConsumer) action::accept);
    }
}

@Backports(PrimitiveIterator.OfLong.class)
final class LongIteratorBridges {
    public static Object next(PrimitiveIterator.OfLong self) {
        return self.next();
    }

    public static void forEachRemaining(PrimitiveIterator.OfLong self, Object action) {
        self.forEachRemaining((LongConsumer) action);
    }
}

@Backports(DoubleStream.Builder.class)
final class DoubleBuilderDefaults {
    public static DoubleStream.Builder add(DoubleStream.Builder self, double element) {
        self.accept(element);
        return self;
    }
}

@Backports(PrimitiveIterator.OfDouble.class)
final class DoubleIteratorDefaults {
    public static Double next(PrimitiveIterator.OfDouble self) {
        return self.nextDouble();
    }

    public static void forEachRemaining(PrimitiveIterator.OfDouble self, Consumer<? super Double> action) {
        Objects.requireNonNull(action);
        self.forEachRemaining(action instanceof DoubleConsumer ? (DoubleConsumer) action : (DoubleConsumer) action::accept);
    }
}

@Backports(PrimitiveIterator.OfDouble.class)
final class DoubleIteratorBridges {
    public static Object next(PrimitiveIterator.OfDouble self) {
        return self.next();
    }

    public static void forEachRemaining(PrimitiveIterator.OfDouble self, Object action) {
        self.forEachRemaining((DoubleConsumer) action);
    }
}
