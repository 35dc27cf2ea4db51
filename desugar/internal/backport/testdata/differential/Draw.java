import java.util.Random;

/** Makes the arguments for one call. The label and the round decide them all. */
final class Draw {
    final String label;
    final int round;
    final Random random;

    Draw(String label, int round) {
        this.label = label;
        this.round = round;
        // Neighbouring seeds would give Random nearly the same first numbers.
        random = new Random((label.hashCode() * 31L + round) * 0x9E3779B97F4A7C15L >>> 16);
    }

    Object[] arguments(Class<?>[] types) throws Exception {
        Samples.Maker special = Samples.argumentsFor(label);
        Object[] arguments = special == null ? null : (Object[]) special.make(this);
        if (arguments == null) {
            arguments = new Object[types.length];
            for (int i = 0; i < types.length; i++) {
                arguments[i] = !types[i].isPrimitive() && oneIn(16) ? null : of(types[i].getSimpleName());
            }
        }
        return arguments;
    }

    /** Returns a value, never null, of a type given by its simple name. */
    @SuppressWarnings("unchecked")
    <T> T of(String type) throws Exception {
        return (T) Samples.makerOf(type).make(this);
    }

    boolean oneIn(int n) {
        return random.nextInt(n) == 0;
    }

    /** Returns a number from low to high, both included. */
    int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
