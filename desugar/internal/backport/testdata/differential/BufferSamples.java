import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Buffers of every kind: in arrays, direct, views of bytes, read-only and overlapping. */
final class BufferSamples extends IoAndTimeSamples {
    private static final String[] KINDS = {"Byte", "Char", "Short", "Int", "Long", "Float", "Double"};
    private static final int[] WIDTHS = {1, 2, 2, 4, 8, 4, 8};
    private static final String ANY = "(Byte|Char|Short|Int|Long|Float|Double)?Buffer";

    static void register() {
        Samples.describer("Buffer", buffer -> describe((Buffer) buffer));
        Samples.arguments(ANY + "\\..*", d -> arguments(d));
        Samples.result("CharBuffer\\.chars.*", chars -> Arrays.toString(((IntStream) chars).toArray()));
        // Writing to the result shows whether it shares its content.
        Samples.result(ANY + "\\.(slice|duplicate)\\(.*", made -> {
            Buffer buffer = (Buffer) made;
            if (!buffer.isReadOnly() && buffer.limit() > 0) {
                put(buffer, 0, 7);
            }
            return describe(buffer);
        });
    }

    private static Object[] arguments(Draw d) throws Exception {
        int named = Arrays.asList(KINDS).indexOf(d.label.substring(0, d.label.indexOf("Buffer")));
        int kind = named < 0 ? d.between(0, 6) : named;
        Buffer self = buffer(d, kind);
        List<Object> arguments = new ArrayList<>();
        arguments.add(self);
        for (String type : d.label.substring(d.label.indexOf('(') + 1, d.label.indexOf(')')).split(",")) {
            if (type.equals("int")) {
                arguments.add(d.oneIn(12) ? d.pick(-1, 9, Integer.MAX_VALUE, Integer.MIN_VALUE) : d.between(0, 3));
            } else if (type.endsWith("[]")) {
                Buffer content = allocate(kind, d.between(0, 7));
                fill(d, content);
                arguments.add(orNull(d, content.array()));
            } else if (!type.isEmpty()) {
                arguments.add(orNull(d, d.oneIn(4) ? self : d.oneIn(3) ? call(self, "asReadOnlyBuffer") : buffer(d, kind)));
            }
        }
        return arguments.toArray();
    }

    private static Buffer buffer(Draw d, int kind) throws Exception {
        int capacity = d.between(0, 9);
        Buffer buffer = allocate(kind, capacity);
        if (d.oneIn(2)) {
            ByteBuffer bytes = d.oneIn(2) ? ByteBuffer.allocateDirect(capacity * WIDTHS[kind]) : ByteBuffer.allocate(capacity * WIDTHS[kind]);
            bytes.order(d.pick(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN));
            buffer = kind == 0 ? bytes : (Buffer) call(bytes, "as" + KINDS[kind] + "Buffer");
        }
        fill(d, buffer);
        if (capacity > 0 && d.oneIn(4)) {
            buffer = (Buffer) call(buffer.position(1), "slice");
        }
        if (d.oneIn(6)) {
            buffer = (Buffer) call(buffer, "asReadOnlyBuffer");
        }
        buffer.limit(Math.max(buffer.capacity() - d.between(0, 1), 0));
        return buffer.position(d.between(0, Math.min(buffer.limit(), 2))).mark();
    }

    private static void fill(Draw d, Buffer buffer) {
        boolean alike = d.label.contains("mismatch");
        for (int i = 0; i < buffer.limit(); i++) {
            put(buffer, i, alike ? d.pick(0.0, 0.0, -0.0, -0.0, Double.NaN, d.oneIn(2) ? 1.0 : 0.0) : d.between(65, 90));
        }
    }

    private static Buffer allocate(int kind, int capacity) throws Exception {
        return (Buffer) Class.forName("java.nio." + KINDS[kind] + "Buffer").getMethod("allocate", int.class).invoke(null, capacity);
    }

    private static Class<?> kindOf(Buffer buffer) {
        Class<?> type = buffer.getClass();
        while (type.getSuperclass() != Buffer.class) {
            type = type.getSuperclass();
        }
        return type;
    }

    private static Object call(Buffer buffer, String name) throws Exception {
        return kindOf(buffer).getMethod(name).invoke(buffer);
    }

    private static void put(Buffer buffer, int index, double value) {
        if (buffer instanceof ByteBuffer) {
            ((ByteBuffer) buffer).put(index, (byte) value);
        } else if (buffer instanceof CharBuffer) {
            ((CharBuffer) buffer).put(index, (char) value);
        } else if (buffer instanceof ShortBuffer) {
            ((ShortBuffer) buffer).put(index, (short) value);
        } else if (buffer instanceof IntBuffer) {
            ((IntBuffer) buffer).put(index, (int) value);
        } else if (buffer instanceof LongBuffer) {
            ((LongBuffer) buffer).put(index, (long) value);
        } else if (buffer instanceof FloatBuffer) {
            ((FloatBuffer) buffer).put(index, (float) value);
        } else {
            ((DoubleBuffer) buffer).put(index, value);
        }
    }

    private static String describe(Buffer buffer) throws Exception {
        StringBuilder text = new StringBuilder(kindOf(buffer).getSimpleName());
        text.append(Arrays.asList(buffer.position(), buffer.limit(), buffer.capacity(), buffer.isReadOnly(), buffer.isDirect(), call(buffer, "order")));
        Buffer copy = (Buffer) call(buffer, "duplicate");
        text.append(briefly(() -> copy.reset().position()));
        for (copy.clear(); copy.hasRemaining(); ) {
            text.append(' ').append(call(copy, "get"));
        }
        return text.toString();
    }
}
