package desugar.backport;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

@Backports(Thread.class)
final class ThreadWaitingMethods {
    public static void sleep(Duration duration) throws InterruptedException {
        long nanos = TimeUnit.NANOSECONDS.convert(duration);
        if (nanos >= 0) {
            Thread.sleep(millisRoundedUp(nanos));
        }
    }

    public static boolean join(Thread self, Duration duration) throws InterruptedException {
        long nanos = TimeUnit.NANOSECONDS.convert(duration);
        if (self.getState() == Thread.State.NEW) {
            throw new IllegalThreadStateException("Thread not started");
        }
        if (nanos > 0) {
            self.join(millisRoundedUp(nanos));
        }
        return !self.isAlive();
    }

    /** Old JVMs round nanoseconds to the nearest millisecond, which could wait too little. */
    private static long millisRoundedUp(long nanos) {
        return nanos / 1000000 + (nanos % 1000000 == 0 ? 0 : 1);
    }
}

@Backports(Process.class)
final class ProcessMethods {
    private static final long LONGEST_PAUSE_MILLIS = 100;

    public static boolean isAlive(Process self) {
        return !hasExitValue(self);
    }

    public static boolean waitFor(Process self, long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(timeout);
        long start = System.nanoTime();
        for (long pause = 1; !hasExitValue(self); pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            long waited = System.nanoTime() - start;
            if (waited >= nanos) {
                return false;
            }
            Thread.sleep(Math.min(pause, (nanos - waited) / 1000000 + 1));
        }
        return true;
    }

    public static boolean waitFor(Process self, Duration duration) throws InterruptedException {
        // With a very negative timeout, the sum in Java 8's default overflows and it waits for ever.
        return self.waitFor(Math.max(TimeUnit.NANOSECONDS.convert(duration), 0), TimeUnit.NANOSECONDS);
    }

    private static boolean hasExitValue(Process process) {
        try {
            process.exitValue();
            return true;
        } catch (IllegalThreadStateException running) {
            return false;
        }
    }
}
