package desugar.backport;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

@Backports(Optional.class)
final class OptionalMethods {
    public static <T> boolean isEmpty(Optional<T> self) {
        return !self.isPresent();
    }

    public static <T> T orElseThrow(Optional<T> self) {
        return self.get();
    }

    public static <T> void ifPresentOrElse(Optional<T> self, Consumer<? super T> action, Runnable otherwise) {
        if (self.isPresent()) {
            action.accept(self.get());
        } else {
            otherwise.run();
        }
    }

    public static <T> Stream<T> stream(Optional<T> self) {
        return self.isPresent() ? Stream.of(self.get()) : Stream.empty();
    }

    @SuppressWarnings("unchecked")
    public static <T> Optional<T> or(Optional<T> self, Supplier<? extends Optional<? extends T>> other) {
        Objects.requireNonNull(other);
        return self.isPresent() ? self : (Optional<T>) Objects.requireNonNull(other.get());
    }
}

@Backports(OptionalInt.class)
final class OptionalIntMethods {
    public static boolean isEmpty(OptionalInt self) {
        return !self.isPresent();
    }

    public static int orElseThrow(OptionalInt self) {
        return self.getAsInt();
    }

    public static void ifPresentOrElse(OptionalInt self, IntConsumer action, Runnable otherwise) {
        if (self.isPresent()) {
            action.accept(self.getAsInt());
        } else {
            otherwise.run();
        }
    }

    public static IntStream stream(OptionalInt self) {
        return self.isPresent() ? IntStream.of(self.getAsInt()) : IntStream.empty();
    }
}

@Backports(OptionalLong.class)
final class OptionalLongMethods {
    public static boolean isEmpty(OptionalLong self) {
        return !self.isPresent();
    }

    public static long orElseThrow(OptionalLong self) {
        return self.getAsLong();
    }

    public static void ifPresentOrElse(OptionalLong self, LongConsumer action, Runnable otherwise) {
        if (self.isPresent()) {
            action.accept(self.getAsLong());
        } else {
            otherwise.run();
        }
    }

    public static LongStream stream(OptionalLong self) {
        return self.isPresent() ? LongStream.of(self.getAsLong()) : LongStream.empty();
    }
}

@Backports(OptionalDouble.class)
final class OptionalDoubleMethods {
    public static boolean isEmpty(OptionalDouble self) {
        return !self.isPresent();
    }

    public static double orElseThrow(OptionalDouble self) {
        return self.getAsDouble();
    }

    public static void ifPresentOrElse(OptionalDouble self, DoubleConsumer action, Runnable otherwise) {
        if (self.isPresent()) {
            action.accept(self.getAsDouble());
        } else {
            otherwise.run();
        }
    }

    public static DoubleStream stream(OptionalDouble self) {
        return self.isPresent() ? DoubleStream.of(self.getAsDouble()) : DoubleStream.empty();
    }
}
