import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.BaseStream;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Samples of functions, optionals, streams and collectors. */
@SuppressWarnings("unchecked")
final class StreamSamples {
    /** What the functions were called with, which shows laziness and closing. */
    static final StringBuffer TRACE = new StringBuffer();

    /** Whether this round's result of takeWhile or dropWhile is read without a limit, which takes another path. */
    private static boolean readsAll;

    static <T> T traced(Object call, T result) {
        TRACE.append(call).append(';');
        return result;
    }

    static void register() {
        for (String prefix : new String[] {"", "Int", "Long", "Double"}) {
            for (String function : new String[] {"Consumer", "Predicate", "UnaryOperator", "BinaryOperator", "Function"}) {
                Samples.describer(prefix + function, f -> function);
            }
            Samples.describer(prefix + "Stream", stream -> drain((BaseStream<?, ?>) stream));
        }
        for (String opaque : new String[] {"Supplier", "Runnable", "BiConsumer", "BiFunction", "Collector", "ToIntFunction", "ToLongFunction", "ToDoubleFunction"}) {
            Samples.describer(opaque, f -> opaque);
        }
        registerFunctions();

        Samples.type("Optional", d -> Optional.ofNullable(d.pick("a", "b", null)));
        Samples.type("OptionalInt", d -> d.oneIn(3) ? OptionalInt.empty() : OptionalInt.of(d.between(0, 3)));
        Samples.type("OptionalLong", d -> d.oneIn(3) ? OptionalLong.empty() : OptionalLong.of(d.between(0, 3)));
        Samples.type("OptionalDouble", d -> d.oneIn(3) ? OptionalDouble.empty() : OptionalDouble.of(d.between(0, 3)));
        Samples.type("Stream", d -> numbers(d).mapToObj(n -> n == 3 ? null : "s" + n));
        Samples.type("IntStream", d -> numbers(d));
        Samples.type("LongStream", d -> numbers(d).mapToLong(n -> n * 0x100000001L));
        Samples.type("DoubleStream", d -> numbers(d).mapToDouble(n -> n == 3 ? Double.NaN : n / 2.0));
        Samples.type("Collector", d -> d.<Object>pick(Collectors.toList(), Collectors.toSet(), Collectors.counting()));
        Samples.type("OfInt", d -> new Ints(d.between(0, 3)));
        Samples.type("OfLong", d -> new Longs(d.between(0, 3)));
        Samples.type("OfDouble", d -> new Doubles(d.between(0, 3)));
        Samples.describer("Countdown", countdown -> "left " + ((Countdown) countdown).left);
        Samples.arguments("Of(Int|Long|Double)\\.forEachRemaining\\(Object\\)", d -> new Object[] {
            CollectionSamples.arguments(d)[0], d.oneIn(9) ? d.pick("a", null) : d.of(d.label.substring(2, d.label.indexOf('.')) + "Consumer")});
        Samples.arguments("Builder\\.add\\(Object\\)", d -> new Object[] {Stream.builder(), CollectionSamples.element(d, true)});
        Samples.arguments("Builder\\.add\\(int\\)", d -> new Object[] {IntStream.builder(), d.round});
        Samples.arguments("Builder\\.add\\(long\\)", d -> new Object[] {LongStream.builder(), (long) d.round});
        Samples.arguments("Builder\\.add\\(double\\)", d -> new Object[] {DoubleStream.builder(), (double) d.round});
        Samples.arguments("\\w*Stream\\.iterate\\(.*", d -> {
            readsAll = false;
            return CollectionSamples.arguments(d);
        });
        Samples.describer("Builder", builder -> "Builder");

        Samples.result("Builder\\.add\\(.*", b -> drain(b instanceof Stream.Builder ? ((Stream.Builder<?>) b).build() : b instanceof IntStream.Builder
                ? ((IntStream.Builder) b).build() : b instanceof LongStream.Builder ? ((LongStream.Builder) b).build() : ((DoubleStream.Builder) b).build()));
        Samples.result("Stream\\.toList\\(\\)", list -> CollectionProbes.immutableList((List<Object>) list));
        Samples.result("(Int|Long|Double)?Stream\\.(\\w+While|iterate|mapMulti\\w*)\\(.*", value -> {
            BaseStream<?, ?> stream = (BaseStream<?, ?>) value;
            String before = TRACE.toString();
            String elements = drain(stream, readsAll);
            stream.close();
            return before + elements + (stream.isParallel() ? TRACE.indexOf("closed") >= 0 : TRACE);
        });
        Samples.result("(Optional\\w*\\.(or|ifPresentOrElse)|Of\\w+\\.forEachRemaining)\\(.*", value -> value + " " + TRACE);
        Samples.result("Predicate\\.not\\(.*", p -> ((Predicate<Object>) p).test("s1") + " " + ((Predicate<Object>) p).test("s4"));
        Samples.result("Collectors\\.(toUnmodifiable\\w+|filtering|flatMapping|teeing)\\(.*", value -> {
            Collector<Object, ?, ?> c = (Collector<Object, ?, ?>) value;
            return CollectionProbes.all(() -> c.characteristics(), () -> collect(c), () -> collect(c, "s1"), () -> collect(c, "s1", "s4", "s2"), () -> collect(c, "s1", "s2", "s1"),
                    () -> collect(c, "s1", null), () -> TRACE.toString())
                    + CollectionProbes.unworded(() -> Stream.of("s1", "s2", "s4", "s5").parallel().collect(c));
        });
        Samples.result("ThreadLocal\\.withInitial\\(.*", value -> {
            ThreadLocal<?> local = (ThreadLocal<?>) value;
            return CollectionProbes.all(() -> TRACE.toString(), () -> local.get(), () -> local.get(), CollectionProbes.act(() -> local.remove()), () -> local.get(), () -> TRACE.toString());
        });
    }

    private static void registerFunctions() {
        Samples.type("Runnable", d -> (Runnable) () -> traced("run", null));
        Samples.type("Consumer", d -> (Consumer<Object>) x -> traced(x, null));
        Samples.type("IntConsumer", d -> (IntConsumer) x -> traced(x, null));
        Samples.type("LongConsumer", d -> (LongConsumer) x -> traced(x, null));
        Samples.type("DoubleConsumer", d -> (DoubleConsumer) x -> traced(x, null));
        Samples.type("Predicate", d -> {
            int bound = d.between(0, 6);
            return (Predicate<Object>) x -> traced("test " + x, x == null || x.hashCode() % 7 < bound);
        });
        Samples.type("IntPredicate", d -> (IntPredicate) below(d)::test);
        Samples.type("LongPredicate", d -> {
            DoublePredicate small = below(d);
            return (LongPredicate) x -> small.test((int) x);
        });
        Samples.type("DoublePredicate", d -> below(d));
        Samples.type("UnaryOperator", d -> (UnaryOperator<Object>) x -> traced("next " + x, x + "+"));
        Samples.type("IntUnaryOperator", d -> (IntUnaryOperator) x -> traced("next " + x, x + 1));
        Samples.type("LongUnaryOperator", d -> (LongUnaryOperator) x -> traced("next " + x, x + 1));
        Samples.type("DoubleUnaryOperator", d -> (DoubleUnaryOperator) x -> traced("next " + x, x + 0.5));
        Samples.type("BinaryOperator", d -> (BinaryOperator<Object>) (a, b) -> a + "&" + b);
        Samples.type("IntBinaryOperator", d -> (IntBinaryOperator) (a, b) -> 10 * a - b);
        Samples.type("LongBinaryOperator", d -> (LongBinaryOperator) (a, b) -> 10 * a - b);
        Samples.type("BiFunction", d -> (BiFunction<Object, Object, Object>) (a, b) -> Samples.describe(a) + "&" + Samples.describe(b));
        Samples.type("IntFunction", d -> d.<IntFunction<Object[]>>pick(String[]::new, n -> new Object[n + 2], Integer[]::new, n -> null));
        Samples.type("Supplier", d -> {
            Object value = d.oneIn(6) ? null : d.label.startsWith("Optional") ? d.of("Optional") : "supplied";
            boolean fails = d.oneIn(6);
            return (Supplier<Object>) () -> traced("get", fails ? fail() : value);
        });
        Samples.type("Function", d -> {
            if (d.label.contains("flatMapping")) {
                return (Function<Object, Object>) x -> x == null ? null : Stream.of(x, x + "'").parallel().onClose(() -> traced("closed", null));
            }
            if (d.label.contains("Compose") && !d.oneIn(4)) {
                Object stage = d.oneIn(8) ? null : d.of("CompletableFuture");
                return (Function<Object, Object>) x -> stage;
            }
            return d.label.contains("Compose") || d.oneIn(6) ? (Function<Object, Object>) x -> fail()
                    : d.<Function<Object, Object>>pick(x -> x, x -> "of " + Samples.describe(x));
        });
        Samples.type("BiConsumer", d -> {
            int copies = d.between(0, 3);
            return (BiConsumer<Object, Object>) (x, sink) -> {
                for (int i = traced("map " + x, 0); i < copies; i++) {
                    if (d.label.contains("ToInt")) {
                        ((IntConsumer) sink).accept(i);
                    } else if (d.label.contains("ToLong")) {
                        ((LongConsumer) sink).accept(i);
                    } else if (d.label.contains("ToDouble")) {
                        ((DoubleConsumer) sink).accept(i);
                    } else {
                        ((Consumer<Object>) sink).accept(x);
                    }
                }
            };
        });
    }

    private static Object fail() {
        throw new ArithmeticException("from the function");
    }

    private static DoublePredicate below(Draw d) {
        int bound = d.between(0, 6);
        return x -> traced("test " + x, x < bound);
    }

    private static IntStream numbers(Draw d) {
        readsAll = d.label.contains("While") && d.oneIn(2);
        if (readsAll && d.label.contains("takeWhile") && d.oneIn(3)) {
            return IntStream.of(0).flatMap(first -> IntStream.iterate(first, n -> n + 1));
        }
        int[] numbers = new int[d.oneIn(20) ? 3000 : d.between(0, 6)];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = i < numbers.length - 6 ? i % 2 : d.between(0, 6);
        }
        IntStream stream = IntStream.of(numbers).onClose(() -> traced("closed", null));
        return numbers.length > 6 || d.oneIn(4) ? stream.parallel() : stream.peek(n -> traced("read " + n, null));
    }

    /** A sequential stream may be endless. */
    private static String drain(BaseStream<?, ?> stream) {
        return drain(stream, false);
    }

    private static String drain(BaseStream<?, ?> stream, boolean ends) {
        Stream<?> boxed = stream instanceof IntStream ? ((IntStream) stream).boxed() : stream instanceof LongStream ? ((LongStream) stream).boxed()
                : stream instanceof DoubleStream ? ((DoubleStream) stream).mapToObj(x -> Long.toHexString(Double.doubleToLongBits(x))) : (Stream<?>) stream;
        List<Object> elements = Arrays.asList((ends || stream.isParallel() ? boxed : boxed.limit(200)).toArray());
        return (stream.isParallel() ? "parallel" : "") + (elements.size() > 30 ? elements.size() + " hashing to " + elements.hashCode() : elements);
    }

    private static Object collect(Collector<Object, ?, ?> collector, Object... elements) {
        Object result = Stream.of(elements).collect(collector);
        return CollectionProbes.all(() -> result, () -> result instanceof Map ? ((Map<?, ?>) result).get(null) : result instanceof Collection && ((Collection<?>) result).contains(null),
                () -> result instanceof Map ? ((Map<?, ?>) result).remove("z") : result instanceof Collection && ((Collection<?>) result).remove("z"));
    }

    /** The base of iterators that inherit every default. */
    static class Countdown {
        int left;

        Countdown(int left) {
            this.left = left;
        }

        public boolean hasNext() {
            return left > 0;
        }

        int take() {
            if (left == 0) {
                throw new NoSuchElementException();
            }
            return left--;
        }
    }

    static final class Ints extends Countdown implements PrimitiveIterator.OfInt {
        Ints(int left) {
            super(left);
        }

        @Override
        public int nextInt() {
            return take();
        }
    }

    static final class Longs extends Countdown implements PrimitiveIterator.OfLong {
        Longs(int left) {
            super(left);
        }

        @Override
        public long nextLong() {
            return take();
        }
    }

    static final class Doubles extends Countdown implements PrimitiveIterator.OfDouble {
        Doubles(int left) {
            super(left);
        }

        @Override
        public double nextDouble() {
            return take();
        }
    }
}
