import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.function.Supplier;

/** Samples of primitives, their arrays, text and the classes of java.lang. */
final class NumberAndTextSamples {
    static void register() {
        registerPrimitives();
        registerMath();
        registerBigNumbers();
        registerObjects();
        ArraySamples.register();
        TextSamples.register();
        ReflectionSamples.register();
        RandomAndBitSamples.register();
    }

    /** Returns the simple names of the parameters in a label, without the receiver. */
    static String[] parametersOf(String label) {
        String list = label.substring(label.indexOf('(') + 1, label.indexOf(')'));
        return list.isEmpty() ? new String[0] : list.split(",");
    }

    private static void registerPrimitives() {
        primitive("boolean", "Boolean", d -> d.random.nextBoolean());
        primitive("byte", "Byte", d -> d.oneIn(4) ? d.pick(Byte.MIN_VALUE, Byte.MAX_VALUE) : d.<Integer>of("int").byteValue());
        primitive("short", "Short", d -> d.oneIn(4) ? d.pick(Short.MIN_VALUE, Short.MAX_VALUE) : d.<Integer>of("int").shortValue());
        primitive("char", "Character", d -> (char) (d.oneIn(2) ? d.between('a', 'e') : d.pick(0, 0x80, 0xD800, 0xDC00, 0xE000) + d.between(-1, 1)));
        primitive("int", "Integer", d -> d.oneIn(2) ? d.between(-2, 9) : d.oneIn(2) ? d.random.nextInt()
                : d.pick(Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 16, -(1 << 16), 1 << 30) + d.between(-1, 1));
        primitive("long", "Long", d -> d.oneIn(3) ? (long) d.<Integer>of("int") : d.oneIn(2) ? d.random.nextLong() >> d.between(0, 40)
                : d.pick(Long.MIN_VALUE, Long.MAX_VALUE, 1L << 32, -(1L << 32), 1L << 31, 1L << 62) + d.between(-1, 1));
        primitive("float", "Float", d -> d.oneIn(16) ? Float.NaN : d.pick(1, -1) * (d.oneIn(3) ? d.between(0, 40) / 4f
                : d.oneIn(2) ? Float.intBitsToFloat(d.random.nextInt(0x7F800000))
                : d.pick(0f, 1f, Float.MIN_VALUE, Float.MIN_NORMAL, Float.MIN_NORMAL * d.random.nextFloat(), Float.MAX_VALUE, Float.POSITIVE_INFINITY)));
        primitive("double", "Double", d -> d.oneIn(16) ? Double.NaN : d.pick(1, -1) * (d.oneIn(3) ? d.between(0, 40) / 4d
                : d.oneIn(2) ? Double.longBitsToDouble((d.random.nextLong() >>> 1) % 0x7FF0000000000000L)
                : d.pick(0d, 1d, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MIN_NORMAL * d.random.nextDouble(), Double.MAX_VALUE, Double.POSITIVE_INFINITY)));
        Samples.describer("Float", v -> Float.toHexString((Float) v) + "f");
        Samples.describer("Double", v -> Double.toHexString((Double) v));
    }

    private static void primitive(String name, String box, Samples.Maker maker) {
        Samples.type(name, maker);
        Samples.type(box, maker);
        Samples.type(name + "[]", d -> {
            Object array = Array.newInstance((Class<?>) maker.make(d).getClass().getField("TYPE").get(null), d.between(0, 9));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, maker.make(d));
            }
            return array;
        });
    }

    private static void registerMath() {
        String math = "(Strict)?Math\\.";
        // The message prints the limits, so they are numbers that all JVMs print alike.
        Samples.arguments(math + "clamp\\(float.*", d -> new Object[] {d.of("float"), (float) limit(d), (float) limit(d)});
        Samples.arguments(math + "clamp\\(double.*", d -> new Object[] {d.of("double"), limit(d), limit(d)});
        Samples.arguments(math + "(unsignedP|p)owExact.*", d -> d.oneIn(3) ? null : new Object[] {d.between(-4, 4), d.pick(0, 16, 31, 32, 40, 63, 64) + d.between(-1, 1)});
        Samples.arguments(math + "scalb.*", d -> d.oneIn(4) ? null
                : new Object[] {d.of(parametersOf(d.label)[0]), d.pick(0, 128, -149, 1024, -1022, -1074, 2098, -2098) + d.between(-8, 8)});
        Samples.arguments(math + "fma\\(double.*", d -> {
            double a = d.of("double");
            double b = d.oneIn(2) ? d.<Double>of("double") : d.random.nextDouble();
            return new Object[] {a, b, d.oneIn(2) ? d.<Double>of("double") : a * b * d.pick(-1d, 1d, 0x1p-53, 0x1p53)};
        });
        Samples.arguments(math + "fma\\(float.*", d -> {
            float a = d.of("float");
            float b = d.oneIn(2) ? d.<Float>of("float") : d.random.nextFloat();
            return new Object[] {a, b, d.oneIn(2) ? d.<Float>of("float") : a * b * d.pick(-1f, 1f, 0x1p-24f, 0x1p24f)};
        });
        Samples.arguments("Float\\.floatToFloat16.*", d -> d.oneIn(4) ? null : new Object[] {d.oneIn(8) ? 65520 + d.between(-1, 1) / 256f
                : Float.intBitsToFloat(d.between(0, 1) << 31 | d.between(100, 144) << 23 | d.random.nextInt(1 << 23) & -1 << d.between(0, 23))});
        Samples.arguments("Float\\.float16ToFloat.*", d -> d.oneIn(4) ? null : new Object[] {(short) (d.random.nextInt() & d.pick(-1, -1, 0xFC00))});
    }

    private static double limit(Draw d) {
        return d.oneIn(2) ? d.between(-20, 20) / 4d : d.pick(0d, -0d, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    private static void registerBigNumbers() {
        Samples.type("BigInteger", d -> {
            BigInteger size = d.oneIn(2) ? BigInteger.ONE.shiftLeft(d.pick(0, 7, 15, 31, 50, 63)) : new BigInteger(d.between(0, 150), d.random);
            size = size.pow(d.pick(1, 1, 2)).add(BigInteger.valueOf(d.between(-1, 1)));
            return d.oneIn(4) ? size.negate() : size;
        });
        Samples.type("BigDecimal", d -> new BigDecimal(d.oneIn(2) ? d.<BigInteger>of("BigInteger")
                : BigInteger.valueOf(d.between(0, 130)).pow(2).multiply(BigInteger.TEN.pow(d.between(0, 6))), d.between(-9, 12)));
        Samples.type("MathContext", d -> new MathContext(d.pick(0, 1, 2, 3, 7, 16, 34), d.pick(RoundingMode.values())));
        Samples.arguments("BigInteger\\.new\\(byte.*", d -> d.oneIn(8) ? null : new Object[] {d.of("byte[]"), d.between(-1, 3), d.between(-1, 4)});
        Samples.arguments("BigInteger\\.new\\(int.*", d -> d.oneIn(8) ? null : new Object[] {d.between(-1, 2), d.of("byte[]"), d.between(-1, 3), d.between(0, 4)});
    }

    private static void registerObjects() {
        Samples.type("Object", d -> d.pick("a", "b", "c", "d", "e", "f", "g", "h"));
        Samples.type("Comparable", d -> d.of("Object"));
        Samples.type("Object[]", d -> fill(d, new Object[d.between(0, 5)]));
        Samples.type("Comparable[]", d -> fill(d, new Comparable<?>[d.between(0, 5)]));
        Samples.type("Throwable", d -> new IllegalStateException("sample"));
        Samples.type("Thread", d -> new Thread("sample"));
        Samples.describer("Thread", v -> "a thread");
        Samples.arguments("Thread\\.threadId.*", d -> new Object[] {Thread.currentThread()});
        Samples.result("Thread\\.threadId.*", v -> "" + v.equals(Thread.currentThread().getId()));

        Samples.arguments("Objects\\.check.*", d -> {
            Object[] numbers = new Object[parametersOf(d.label).length];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = d.between(-1, 3 + 3 * i);
            }
            return d.oneIn(2) ? null : numbers;
        });
        Samples.arguments("Objects\\.(equals|deepEquals).*", d -> new Object[] {nested(d), nested(d)});
        Samples.arguments("Objects\\.compare.*", d -> new Object[] {orNull(d), orNull(d), comparator(d)});
        Samples.arguments("Objects\\.requireNonNull.*Supplier\\)", d -> new Object[] {orNull(d), d.oneIn(6) ? null : new Fixed(orNull(d))});
        Samples.arguments("Objects\\.requireNonNullElse\\(.*", d -> new Object[] {orNull(d), orNull(d)});
        Samples.arguments("Objects\\.toIdentityString.*", d -> new Object[] {d.oneIn(8) ? null : "a"});
        Samples.result("Objects\\.toIdentityString.*", v -> "" + v.equals("java.lang.String@" + Integer.toHexString(System.identityHashCode("a"))));
    }

    private static Object[] fill(Draw d, Object[] array) throws Exception {
        for (int i = 0; i < array.length; i++) {
            array[i] = d.oneIn(16) ? null : d.of("Object");
        }
        return array;
    }

    private static String orNull(Draw d) {
        return d.pick("a", "c", null);
    }

    private static Object nested(Draw d) {
        return d.pick(null, "a", new String("a"), new int[] {1}, new long[] {1}, new Object[] {new double[] {Double.NaN}}, new String[] {"a"}, new Object[] {"a"});
    }

    /** Returns null, or an order that refuses null elements. */
    static Object comparator(Draw d) {
        return d.oneIn(8) ? null : new Backwards();
    }

    static final class Backwards implements Comparator<String> {
        @Override
        public int compare(String a, String b) {
            return b.charAt(0) / 2 - a.charAt(0) / 2;
        }

        @Override
        public String toString() {
            return "backwards, in pairs";
        }
    }

    static final class Fixed implements Supplier<String> {
        final String value;

        Fixed(String value) {
            this.value = value;
        }

        @Override
        public String get() {
            return value;
        }

        @Override
        public String toString() {
            return "gives " + value;
        }
    }
}
