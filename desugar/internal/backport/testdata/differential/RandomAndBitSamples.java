import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Samples of Random and BitSet. */
final class RandomAndBitSamples {
    static void register() {
        Samples.describer("Random", v -> "next " + ((Random) v).nextInt()); // shows how many numbers a call drew
        Samples.arguments("Random\\..*", d -> {
            String[] types = NumberAndTextSamples.parametersOf(d.label);
            boolean sized = !d.label.contains("next") && types.length % 2 == 1;
            List<Object> arguments = new ArrayList<>();
            arguments.add(new Random(d.random.nextLong()));
            for (int i = 0; i < types.length; i++) {
                arguments.add(sized && i == 0 ? (Object) (long) d.between(-1, 9) : d.of(types[i]));
            }
            return arguments.toArray();
        });
        Samples.result("Random\\.ints.*", v -> Samples.describe(((IntStream) v).limit(7).toArray()));
        Samples.result("Random\\.longs.*", v -> Samples.describe(((LongStream) v).limit(7).toArray()));
        Samples.result("Random\\.doubles.*", v -> Samples.describe(((DoubleStream) v).limit(7).toArray()));

        Samples.type("BitSet", d -> {
            BitSet bits = new BitSet();
            for (int n = d.between(0, 4); n > 0; n--) {
                int from = d.pick(0, 6, 62, 126);
                bits.flip(from + d.between(0, 2), from + d.between(2, 5));
            }
            return bits;
        });
        Samples.arguments("BitSet\\.previous.*", d -> d.oneIn(2) ? null : new Object[] {d.of("BitSet"), d.between(60, 68)});
        Samples.arguments("BitSet\\.valueOf\\(.*Buffer\\)", d -> new Object[] {d.oneIn(16) ? null : d.label.contains("Byte")
                ? ByteBuffer.wrap(new byte[] {1, d.of("byte"), d.of("byte"), 0, 1}, d.between(0, 1), d.between(0, 3))
                : LongBuffer.wrap(new long[] {1, d.of("long"), d.of("long"), 0, 1}, d.between(0, 1), d.between(0, 3))});
        Samples.result("BitSet\\.valueOf.*", v -> v + " in " + ((BitSet) v).size());
        Samples.result("BitSet\\.stream.*", v -> Samples.describe(((IntStream) v).toArray()));
    }
}
