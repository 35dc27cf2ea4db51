package desugar.backport;

import sun.misc.Unsafe;

/** The atomic updates that Java 8 added, which Guava and others use without checking. */
@Backports(Unsafe.class)
@SuppressWarnings("removal")
final class UnsafeMethods {
    public static int getAndAddInt(Unsafe self, Object holder, long offset, int delta) {
        for (;;) {
            int seen = self.getIntVolatile(holder, offset);
            if (self.compareAndSwapInt(holder, offset, seen, seen + delta)) {
                return seen;
            }
        }
    }

    public static long getAndAddLong(Unsafe self, Object holder, long offset, long delta) {
        for (;;) {
            long seen = self.getLongVolatile(holder, offset);
            if (self.compareAndSwapLong(holder, offset, seen, seen + delta)) {
                return seen;
            }
        }
    }

    public static int getAndSetInt(Unsafe self, Object holder, long offset, int value) {
        for (;;) {
            int seen = self.getIntVolatile(holder, offset);
            if (self.compareAndSwapInt(holder, offset, seen, value)) {
                return seen;
            }
        }
    }

    public static long getAndSetLong(Unsafe self, Object holder, long offset, long value) {
        for (;;) {
            long seen = self.getLongVolatile(holder, offset);
            if (self.compareAndSwapLong(holder, offset, seen, value)) {
                return seen;
            }
        }
    }

    public static Object getAndSetObject(Unsafe self, Object holder, long offset, Object value) {
        for (;;) {
            Object seen = self.getObjectVolatile(holder, offset);
            if (self.compareAndSwapObject(holder, offset, seen, value)) {
                return seen;
            }
        }
    }
}
