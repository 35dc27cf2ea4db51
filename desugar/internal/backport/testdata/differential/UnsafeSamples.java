import java.lang.reflect.Field;

/** Samples for sun.misc.Unsafe, which the harness can only name by reflection. */
final class UnsafeSamples {
    static void register() {
        Samples.describer("Unsafe", unsafe -> "Unsafe");
        Samples.arguments("Unsafe\\..*", d -> {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            String type = d.label.endsWith("int)") ? "int" : d.label.endsWith("long)") ? "long" : "Object";
            Object old = d.of(type);
            Object cell = old instanceof Integer ? new int[] {(Integer) old} : old instanceof Long ? new long[] {(Long) old} : new Object[] {old};
            Object unsafe = instance.get(null);
            long offset = (Integer) unsafe.getClass().getMethod("arrayBaseOffset", Class.class).invoke(unsafe, cell.getClass());
            return new Object[] {unsafe, cell, offset, d.of(type)};
        });
    }
}
