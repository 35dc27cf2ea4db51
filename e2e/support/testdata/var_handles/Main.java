// not for 11, 17, whose own VarHandle cannot be made exact or be adapted
package var_handles;

import java.lang.invoke.*;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Array;
import java.nio.*;
import java.util.*;

public class Main {
    interface Step { Object run() throws Throwable; }

    static class Cell {
        private boolean z; private byte b; private short s; private char c; private int i; private long j; private float f; private double d; private String l;
        static boolean sz; static byte sb; static short ss; static char sc; static int si; static long sj; static float sf; static double sd; static String sl;
        final int fixed = Integer.parseInt("7");
        Integer box = 1;
        Object any;
    }

    static class Sub extends Cell {}

    static class Lazy {
        static int n = 5;
        static { System.out.println("Lazy is initialised"); }
    }

    static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
    static final Class<?>[] TYPES = {boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class, String.class};
    static final Random RANDOM = new Random(1);

    static void step(Step step) {
        try {
            System.out.print(step.run() + "; ");
        } catch (Throwable e) {
            System.out.print((e instanceof IndexOutOfBoundsException ? "bounds" : e.getClass().getSimpleName()) + "; ");
        }
    }

    static void title(Object text) {
        System.out.println();
        System.out.print(text + ": ");
    }

    static Object sample(Class<?> type) {
        long n = RANDOM.nextLong();
        Object[] samples = {n < 0, (byte) n, (short) n, (char) (n | 0x8000 & ~0x5000), (int) n, n, (float) (byte) n, (double) (short) n, "s" + (n & 7)};
        return samples[Arrays.asList(TYPES).indexOf(type)];
    }

    static Object shown(Object value) {
        return value instanceof Character c ? (Object) (int) c : value;
    }

    /** Makes each access through an invoker, with the value that is there and with another as the expected one. */
    static void everyMode(VarHandle h, boolean onlyPlain, Object... coordinates) {
        title(h.varType() + " " + h.coordinateTypes());
        for (AccessMode mode : AccessMode.values()) {
            if (onlyPlain && mode.ordinal() > 1) {
                return;
            }
            MethodType type = h.accessModeType(mode);
            System.out.print(h.isAccessModeSupported(mode) ? "" : "-");
            for (boolean matches : new boolean[] {true, false}) {
                step(() -> {
                    MethodHandle get = h.toMethodHandle(AccessMode.GET);
                    List<Object> arguments = new ArrayList<>(Arrays.asList(coordinates));
                    while (arguments.size() < type.parameterCount()) {
                        arguments.add(matches && arguments.size() + 2 == type.parameterCount() ? get.invokeWithArguments(coordinates) : sample(h.varType()));
                    }
                    MethodHandle access = matches ? h.toMethodHandle(mode) : MethodHandles.varHandleExactInvoker(mode, type).bindTo(h);
                    Object result = access.invokeWithArguments(arguments);
                    for (int tries = 0; matches && Boolean.FALSE.equals(result) && mode.name().startsWith("WEAK") && tries < 100; tries++) {
                        result = access.invokeWithArguments(arguments);
                    }
                    return shown(result) + ">" + shown(get.invokeWithArguments(coordinates));
                });
            }
        }
    }

    static void everyCall(VarHandle h, Cell c) {
        title("every call");
        step(() -> (long) h.get(c));
        step(() -> { h.set(c, 1); return c.j; });
        step(() -> (long) h.getVolatile(c));
        step(() -> { h.setVolatile(c, 3); return c.j; });
        step(() -> (long) h.getAcquire(c));
        step(() -> { h.setRelease(c, 5); return c.j; });
        step(() -> (long) h.getOpaque(c));
        step(() -> { h.setOpaque(c, 7); return c.j; });
        step(() -> h.compareAndSet(c, c.j, 1L << 40) + " " + h.compareAndSet(c, -1, 0) + " " + c.j);
        step(() -> (long) h.compareAndExchange(c, c.j, c.j + 5) + " " + (long) h.compareAndExchange(c, -1, 0) + " " + c.j);
        step(() -> (long) h.compareAndExchangeAcquire(c, c.j, c.j + 5) + " " + (long) h.compareAndExchangeAcquire(c, -1, 0) + " " + c.j);
        step(() -> (long) h.compareAndExchangeRelease(c, c.j, c.j + 5) + " " + (long) h.compareAndExchangeRelease(c, -1, 0) + " " + c.j);
        step(() -> { while (!h.weakCompareAndSetPlain(c, c.j, c.j + 3)) {} return h.weakCompareAndSetPlain(c, -1, 0) + " " + c.j; });
        step(() -> { while (!h.weakCompareAndSet(c, c.j, c.j + 3)) {} return h.weakCompareAndSet(c, -1, 0) + " " + c.j; });
        step(() -> { while (!h.weakCompareAndSetAcquire(c, c.j, c.j + 3)) {} return h.weakCompareAndSetAcquire(c, -1, 0) + " " + c.j; });
        step(() -> { while (!h.weakCompareAndSetRelease(c, c.j, c.j + 3)) {} return h.weakCompareAndSetRelease(c, -1, 0) + " " + c.j; });
        step(() -> (long) h.getAndSet(c, 597) + " " + c.j);
        step(() -> (long) h.getAndSetAcquire(c, 634) + " " + c.j);
        step(() -> (long) h.getAndSetRelease(c, 671) + " " + c.j);
        step(() -> (long) h.getAndAdd(c, 708) + " " + c.j);
        step(() -> (long) h.getAndAddAcquire(c, 745) + " " + c.j);
        step(() -> (long) h.getAndAddRelease(c, 782) + " " + c.j);
        step(() -> (long) h.getAndBitwiseOr(c, 819) + " " + c.j);
        step(() -> (long) h.getAndBitwiseOrRelease(c, 856) + " " + c.j);
        step(() -> (long) h.getAndBitwiseOrAcquire(c, 893) + " " + c.j);
        step(() -> (long) h.getAndBitwiseAnd(c, 930) + " " + c.j);
        step(() -> (long) h.getAndBitwiseAndRelease(c, 967) + " " + c.j);
        step(() -> (long) h.getAndBitwiseAndAcquire(c, 1004) + " " + c.j);
        step(() -> (long) h.getAndBitwiseXor(c, 1041) + " " + c.j);
        step(() -> (long) h.getAndBitwiseXorRelease(c, 1078) + " " + c.j);
        step(() -> (long) h.getAndBitwiseXorAcquire(c, 1115) + " " + c.j);
    }

    /** Calls a handle of any type from sites of each type. */
    static void conversions(VarHandle h, Cell c) {
        title("conversions of " + h.varType() + (h.hasInvokeExactBehavior() ? ", exact" : ""));
        Step[] writes = {
            () -> h.compareAndSet(c, false, true), () -> h.compareAndSet(c, (byte) 0, (byte) -2), () -> h.compareAndSet(c, (short) -2, (short) -300),
            () -> h.compareAndSet(c, (char) 0, (char) 0xFFF0), () -> h.compareAndSet(c, -300, -70000), () -> h.compareAndSet(c, -70000, 5_000_000_000L),
            () -> h.compareAndSet(c, 0f, -1.5f), () -> h.compareAndSet(c, 0d, 2.5), () -> h.compareAndSet(c, null, "text"),
            () -> { h.set(c, (Object) 4); return ""; }, () -> { h.set(c, (Number) (byte) 5); return ""; }, () -> { h.set(c, null); return ""; },
            () -> { h.getAndAdd(c, 1); return ""; }, () -> { h.setRelease(c, -0.5f); return ""; }, () -> h.getAndAdd(c, (byte) -100),
            () -> (double) h.getAndAdd(c, 0.25), () -> (int) h.getAndBitwiseXor(c, (byte) -1), () -> (boolean) h.getAndBitwiseXor(c, true),
        };
        for (Step write : writes) {
            step(() -> shown(write.run()) + ">" + shown(h.withInvokeBehavior().get(c)));
        }
        Step[] reads = {
            () -> (boolean) h.get(c), () -> (byte) h.get(c), () -> (short) h.get(c), () -> (int) (char) h.get(c), () -> (int) h.get(c), () -> (long) h.get(c),
            () -> (float) h.get(c), () -> (double) h.get(c), () -> (String) h.get(c), () -> (Number) h.get(c), () -> (Long) h.get(c),
            () -> { h.get(c); return ""; }, () -> shown(h.get()), () -> shown(h.get(c, 0)), () -> shown(h.get(1)), () -> shown(h.get("no cell")),
            () -> shown(h.get((Cell) null)), () -> shown(h.get(new Sub())), () -> { h.set(); return ""; },
        };
        for (Step read : reads) {
            step(read);
        }
    }

    static void arrays() {
        title("arrays");
        VarHandle ints = MethodHandles.arrayElementVarHandle(int[].class);
        VarHandle longs = MethodHandles.arrayElementVarHandle(long[].class);
        VarHandle texts = MethodHandles.arrayElementVarHandle(CharSequence[].class);
        for (int index : new int[] {-1, 0, 1, 2, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            step(() -> (int) ints.getAndAdd(new int[] {1, 2}, index, 3));
            step(() -> (long) longs.getAcquire(new long[] {1, 2}, index));
            step(() -> (String) texts.getAndSet(new String[] {"a", "b"}, index, "c"));
        }
        step(() -> (int) ints.get(new int[] {1, 2}, (byte) 1));
        step(() -> (double) ints.get(new int[] {1, 2}, (char) 1));
        step(() -> (int) ints.get(new int[] {1, 2}, 1L));
        step(() -> (int) ints.get(new int[] {1, 2}, (Integer) 1));
        step(() -> (int) ints.get(new long[2], 1));
        step(() -> (int) ints.get((int[]) null, 1));
        step(() -> texts.compareAndSet(new String[1], 0, null, new StringBuilder()));
        step(() -> texts.compareAndSet(new CharSequence[1], 0, null, new StringBuilder()));
        step(() -> texts.compareAndSet(new CharSequence[1], 0, null, new Object()));
        step(() -> texts.get(new Object[1], 0));
        step(() -> MethodHandles.arrayElementVarHandle(String.class));
    }

    static void views() {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            for (Class<?> type : Arrays.copyOfRange(TYPES, 2, 8)) {
                byte[] bytes = new byte[16];
                RANDOM.nextBytes(bytes);
                VarHandle array = MethodHandles.byteArrayViewVarHandle(type.arrayType(), order);
                VarHandle buffer = MethodHandles.byteBufferViewVarHandle(type.arrayType(), order);
                Arrays.fill(bytes, 3, 11, (byte) 0);
                everyMode(array, true, bytes, 3);
                everyMode(buffer, true, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), 3);
                ByteBuffer direct = ByteBuffer.allocateDirect(16);
                everyMode(buffer, false, direct, 8);
                step(() -> Arrays.toString(bytes) + direct.getLong(8));
                for (int index : new int[] {-1, 1, 8, 9, 13, 15, 16}) {
                    step(() -> array.get(new byte[16], index).getClass());
                    step(() -> buffer.getVolatile(direct, index).getClass());
                }
                step(() -> { buffer.set(direct.asReadOnlyBuffer(), 0, sample(type)); return ""; });
                step(() -> { buffer.setRelease(direct.asReadOnlyBuffer(), 0, sample(type)); return ""; });
            }
        }
        step(() -> (int) MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.BIG_ENDIAN).get(new byte[] {-1, -2}, 0));
        step(() -> (long) MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.BIG_ENDIAN).get(new byte[] {-1, -2}, 0));
        step(() -> MethodHandles.byteArrayViewVarHandle(byte[].class, ByteOrder.BIG_ENDIAN));
        step(() -> MethodHandles.byteBufferViewVarHandle(int.class, ByteOrder.BIG_ENDIAN));
    }

    static void lookups() throws Exception {
        title("lookups");
        step(() -> LOOKUP.findVarHandle(Sub.class, "any", Object.class).accessModeType(AccessMode.COMPARE_AND_SET));
        step(() -> LOOKUP.findVarHandle(Cell.class, "i", int.class).withInvokeExactBehavior());
        step(() -> LOOKUP.findVarHandle(Cell.class, "i", long.class));
        step(() -> LOOKUP.findVarHandle(Cell.class, "si", int.class));
        step(() -> LOOKUP.findStaticVarHandle(Cell.class, "i", int.class));
        step(() -> LOOKUP.findVarHandle(Cell.class, null, int.class));
        step(() -> LOOKUP.findVarHandle(ArrayList.class, "size", int.class));
        step(() -> MethodHandles.publicLookup().findVarHandle(Cell.class, "any", Object.class));
        step(() -> (int) MethodHandles.publicLookup().findStaticVarHandle(Integer.class, "MAX_VALUE", int.class).get());
        step(() -> LOOKUP.unreflectVarHandle(Cell.class.getDeclaredField("j")));
        step(() -> (long) LOOKUP.findVarHandle(Cell.class, "box", Integer.class).getAndSet(new Cell(), 3));
        step(() -> (int) LOOKUP.findVarHandle(Cell.class, "fixed", int.class).getAcquire(new Cell()));
        step(() -> LOOKUP.findVarHandle(Cell.class, "fixed", int.class).compareAndSet(new Cell(), 7, 8));
        step(() -> (int) LOOKUP.findStaticVarHandle(Lazy.class, "n", int.class).getAndAdd(1) + " " + Lazy.n);
        step(() -> AccessMode.valueFromMethodName("getAndBitwiseOrRelease").methodName());
        step(() -> AccessMode.valueFromMethodName("GET"));
        step(() -> {
            Runnable read = LOOKUP.findStaticVarHandle(Lazy.class, "n", int.class)::get;
            read.run();
            return "method reference";
        });
        step(() -> MethodHandles.varHandleInvoker(AccessMode.GET, MethodType.methodType(long.class, Object.class)).invoke(LOOKUP.findVarHandle(Cell.class, "fixed", int.class), new Cell()));
        step(() -> LOOKUP.findVirtual(VarHandle.class, "getVolatile", MethodType.methodType(int.class, Cell.class)).invoke(LOOKUP.findVarHandle(Cell.class, "fixed", int.class), new Cell()));
        step(() -> ConstantBootstraps.arrayVarHandle(LOOKUP, "_", VarHandle.class, int[].class));
        step(() -> ConstantBootstraps.fieldVarHandle(LOOKUP, "absent", VarHandle.class, Cell.class, int.class));
    }

    static int parse(int radix, String text) throws java.io.IOException {
        if (text.isEmpty()) {
            throw new java.io.IOException();
        }
        return Integer.parseInt(text, radix);
    }

    static void adapters() throws Exception {
        VarHandle ints = MethodHandles.arrayElementVarHandle(int[].class);
        int[] array = new int[3];
        MethodHandle sum = LOOKUP.findStatic(Integer.class, "sum", MethodType.methodType(int.class, int.class, int.class));
        MethodHandle length = LOOKUP.findVirtual(String.class, "length", MethodType.methodType(int.class));
        everyMode(MethodHandles.insertCoordinates(ints, 0, array), false, 1);
        everyMode(MethodHandles.filterCoordinates(ints, 1, length), false, array, "ab");
        everyMode(MethodHandles.collectCoordinates(ints, 1, sum), true, array, 3, -3);
        everyMode(MethodHandles.dropCoordinates(ints, 2, String.class), true, array, 0, "");
        everyMode(MethodHandles.permuteCoordinates(ints, List.of(int.class, long.class, int[].class), 2, 0), false, 2, 0L, array);
        MethodHandle parse = MethodHandles.dropArguments(LOOKUP.findStatic(Main.class, "parse", MethodType.methodType(int.class, int.class, String.class)), 0, char.class);
        MethodHandle format = MethodHandles.permuteArguments(LOOKUP.findStatic(Integer.class, "toString", MethodType.methodType(String.class, int.class, int.class)),
                MethodType.methodType(String.class, char.class, int.class, int.class), 2, 1);
        VarHandle texts = MethodHandles.filterValue(ints, parse, format);
        everyMode(texts, false, array, 0, 'c', 36);
        step(() -> (String) texts.getAndSet(array, 0, 'c', 16, ""));
        step(() -> (int) MethodHandles.insertCoordinates(ints, 0, array, 1).getAndAdd(1) + Arrays.toString(array));
        step(() -> MethodHandles.insertCoordinates(ints.withInvokeExactBehavior(), 1, 1).hasInvokeExactBehavior());
        step(() -> MethodHandles.insertCoordinates(ints, 0, "no array"));
        step(() -> MethodHandles.insertCoordinates(ints, 2, 1));
        step(() -> MethodHandles.filterCoordinates(ints, 0, length));
        step(() -> MethodHandles.filterValue(ints, parse, parse));
        step(() -> MethodHandles.permuteCoordinates(ints, List.of(int.class), 0));
    }

    /** The bytes share an int, and no thread may undo another's update of its own byte. */
    static void contention() throws Exception {
        title("contention");
        VarHandle elements = MethodHandles.arrayElementVarHandle(byte[].class);
        VarHandle sum = LOOKUP.findVarHandle(Cell.class, "d", double.class);
        byte[] bytes = new byte[4];
        Cell cell = new Cell();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < bytes.length; i++) {
            int index = i;
            threads.add(new Thread(() -> {
                for (int n = 0; n < 20_001; n++) {
                    elements.getAndAdd(bytes, index, (byte) 1);
                    sum.getAndAdd(cell, 1.0);
                    VarHandle.acquireFence();
                    VarHandle.storeStoreFence();
                }
                VarHandle.fullFence();
            }));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        step(() -> Arrays.toString(bytes) + cell.d);
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < TYPES.length; i++) {
            Class<?> type = TYPES[i];
            String name = "zbscijfdl".substring(i, i + 1);
            VarHandle field = LOOKUP.findVarHandle(Cell.class, name, type);
            conversions(field, new Cell());
            conversions(field.withInvokeExactBehavior(), new Cell());
            everyMode(field, false, new Cell());
            everyMode(LOOKUP.findStaticVarHandle(Cell.class, "s" + name, type), false);
            Object array = Array.newInstance(type, 5);
            everyMode(MethodHandles.arrayElementVarHandle(type.arrayType()), false, array, 3);
            step(() -> shown(Array.get(array, 2)) + " " + shown(Array.get(array, 4)));
        }
        everyCall(LOOKUP.findVarHandle(Cell.class, "j", long.class), new Cell());
        arrays();
        views();
        lookups();
        adapters();
        contention();
    }
}
