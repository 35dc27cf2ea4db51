/** Samples of primitives, their arrays, text and the classes of java.lang. */
final class NumberAndTextSamples {
    static void register() {
        Samples.type("int", d -> d.oneIn(2) ? d.between(-2, 9) : d.oneIn(2) ? d.random.nextInt()
                : d.pick(Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 16, -(1 << 16), 1 << 30) + d.between(-1, 1));
        Samples.type("long", d -> d.oneIn(3) ? (long) d.<Integer>of("int") : d.oneIn(2) ? d.random.nextLong() >> d.between(0, 40)
                : d.pick(Long.MIN_VALUE, Long.MAX_VALUE, 1L << 32, -(1L << 32), 1L << 31, 1L << 62) + d.between(-1, 1));
        Samples.type("boolean", d -> d.random.nextBoolean());
        Samples.type("Object", d -> d.pick("a", "b", "c", "d", "e", "f", "g", "h"));
        Samples.type("String", d -> d.pick("", "a", " a b ", "\u00e9\ud83d\ude00"));
        Samples.type("Throwable", d -> new IllegalStateException("sample"));
    }
}
