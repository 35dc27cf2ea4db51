import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Arguments for the methods of Arrays. */
final class ArraySamples {
    static void register() {
        Samples.arguments("Arrays\\.(equals|mismatch|compare|compareUnsigned)\\(.*", ArraySamples::pair);
        Samples.arguments("Arrays\\.binarySearch\\(.*", ArraySamples::search);
        Samples.arguments("Arrays\\.copyOf.*", ArraySamples::copy);
        Samples.arguments("Arrays\\.setAll\\(.*", d -> new Object[] {
            d.oneIn(16) ? null : d.of(NumberAndTextSamples.parametersOf(d.label)[0]), d.oneIn(8) ? null : new Squares()});
    }

    /** Makes two arrays that are much alike. */
    private static Object[] pair(Draw d) throws Exception {
        String[] types = NumberAndTextSamples.parametersOf(d.label);
        Object a = d.of(types[0]);
        Object b = d.of(types[0]);
        int length = Array.getLength(a);
        if (d.oneIn(3)) {
            b = Array.newInstance(a.getClass().getComponentType(), length);
        }
        int shared = Math.min(length, Array.getLength(b));
        System.arraycopy(a, 0, b, 0, d.oneIn(2) ? shared : d.between(0, shared));
        int from = d.between(0, shared);
        List<Object> arguments = new ArrayList<>();
        for (Object array : new Object[] {a, d.oneIn(10) ? a : b}) {
            arguments.add(d.oneIn(16) ? null : array);
            if (types.length >= 6) {
                arguments.add(d.oneIn(8) ? d.between(-1, 4) : from);
                arguments.add(d.oneIn(8) ? d.between(-1, 10) : d.oneIn(2) ? shared : Array.getLength(array));
            }
        }
        if (arguments.size() < types.length) {
            arguments.add(NumberAndTextSamples.comparator(d));
        }
        return arguments.toArray();
    }

    private static Object[] search(Draw d) throws Exception {
        String[] types = NumberAndTextSamples.parametersOf(d.label);
        Object array = d.of(types[0]);
        Object[] sorted = new Object[Array.getLength(array)];
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] = d.of(types[3]);
        }
        Arrays.sort(sorted);
        for (int i = 0; i < sorted.length; i++) {
            Array.set(array, i, sorted[i]);
        }
        Object[] arguments = {d.oneIn(16) ? null : array, d.between(-1, 2), sorted.length + d.between(-2, 1), d.of(types[3]), NumberAndTextSamples.comparator(d)};
        return Arrays.copyOf(arguments, types.length);
    }

    /** Avoids negative lengths and starts outside the array, for which the JVM words the message. */
    private static Object[] copy(Draw d) throws Exception {
        Object array = d.of(NumberAndTextSamples.parametersOf(d.label)[0]);
        List<Object> arguments = new ArrayList<>();
        arguments.add(d.oneIn(16) ? null : array instanceof Object[] && d.oneIn(2) ? new String[] {"a", null, "b", "c", "d"} : array);
        if (d.label.contains("Range")) {
            arguments.add(d.between(0, Array.getLength(array)));
        }
        arguments.add(d.between(0, 11));
        if (d.label.contains("Class")) {
            arguments.add(d.<Object>pick(Object[].class, String[].class, CharSequence[].class, Integer[].class, String.class, null));
        }
        return arguments.toArray();
    }

    static final class Squares implements IntFunction<Object>, IntUnaryOperator, IntToLongFunction, IntToDoubleFunction {
        @Override
        public int applyAsInt(int i) {
            if (i == 7) {
                throw new IllegalStateException("seven");
            }
            return i * i;
        }

        @Override
        public Object apply(int i) {
            return applyAsInt(i);
        }

        @Override
        public long applyAsLong(int i) {
            return applyAsInt(i);
        }

        @Override
        public double applyAsDouble(int i) {
            return applyAsInt(i);
        }

        @Override
        public String toString() {
            return "squares";
        }
    }
}
