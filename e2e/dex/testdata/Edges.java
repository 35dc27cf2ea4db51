/** What compilers emit rarely. It keeps to Java 1.4, for which ecj compiles finally to jsr and ret. */
public class Edges {
    static final byte BYTE = -128;
    static final char CHAR = '\uffff';
    static final float FLOAT = 1.5e-40f;

    public static int testNestedFinally(int n) {
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            try {
                try {
                    if (i == 1) continue;
                    sum += 10 / (n + i);
                    if (i == 3) return sum;
                } finally {
                    try {
                        sum += 100 / n;
                    } catch (ArithmeticException e) {
                        if (i == 2) break;
                    } finally {
                        sum *= 3;
                    }
                }
            } catch (RuntimeException e) {
                sum--;
            } finally {
                Observer.see(sum);
            }
        }
        return -sum;
    }

    public static long testFinallyThatReturns(long n) {
        try {
            return 1 / n;
        } finally {
            if (n == 0) return -(1L << 31);
        }
    }

    public synchronized boolean testMonitors(int n) {
        Object other = new Object();
        try {
            synchronized (other) {
                try {
                    Observer.see(Thread.holdsLock(other) && Thread.holdsLock(this));
                    Observer.see(1 / n);
                } finally {
                    synchronized (Edges.class) { Observer.see(n); }
                }
            }
        } catch (ArithmeticException e) {
            Observer.see(e);
        }
        return Thread.holdsLock(other);
    }

    static synchronized void divideLocked(int n) { Observer.see(Thread.holdsLock(Edges.class) ? 1 / n : -7); }

    public static boolean testLockIsGivenUp(int n) {
        try {
            divideLocked(n);
        } catch (ArithmeticException e) {
            Observer.see(e);
        }
        return Thread.holdsLock(Edges.class);
    }

    public static void testArraysThroughMerges(int n) {
        for (int i = 0; i < 3; i++) {
            { boolean[] flags = n > 0 ? new boolean[] {true, false, true} : null; if (flags != null) flags[i] ^= true; Observer.see(flags); }
            { byte[] bytes = n > 0 ? null : new byte[] {BYTE, 2, 3}; if (bytes != null) bytes[i]++; Observer.see(bytes); }
        }
        boolean[][] grid = null;
        for (int i = 0; i < 2; i++, grid = new boolean[2][2]) {
            if (grid != null) Observer.see(grid[1][1] = !grid[0][1]);
        }
    }

    public static void testArrayThatIsAlwaysNull() {
        boolean[] flags = null;
        flags[0] ^= true;
    }

    public static int testInstanceOfNull() {
        Integer number = null;
        int sum = 0;
        for (int i = 0; i < 3; i++, number = new Integer(i)) {
            if (number instanceof Number) sum += number.compareTo(number) + i;
        }
        return sum;
    }

    public static void testArrayData() {
        Observer.see(new float[] {FLOAT, -0f, 1e30f, Float.NaN});
        Observer.see(new double[] {Double.MIN_VALUE, -0d, 1e300});
        Observer.see(new long[] {Long.MIN_VALUE, -1, 1L << 32});
        Observer.see(new char[] {CHAR, 'a', 'b'});
        Observer.see(new short[] {-1, 1, 2, 0, 3});
        Observer.see(new int[2][1][1][1][1][1][2]);
        Observer.see(new String[2][3][]);
    }

    public static int testSwitchAtTheEnds(int n) {
        switch (n < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE - n) {
            case Integer.MIN_VALUE: return 1;
            case Integer.MAX_VALUE: return 2;
        }
        switch (Integer.MAX_VALUE - n) {
            case Integer.MAX_VALUE - 2: return 3;
            case Integer.MAX_VALUE - 1: return 4;
            default: return 5;
        }
    }

    public static void testSwitchOfEmptyCases(int n) {
        for (int i = 0; i < 2; i++) {
            switch (n) {
                case 1: break;
                default:
            }
        }
    }

    public static void testSelfLoops(int n) {
        while (n == 100) {}
        do {} while (n == 101);
        if (n == 102) for (;;) {}
    }

    public static long testFarBranches(int n) {
        long x = 0;
        do {
            if (n != 1) {
                /* far */
            }
            Observer.see(x);
        } while (n-- > 0);
        return x;
    }
}
