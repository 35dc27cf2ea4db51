// down to 7
package java8classes;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.StampedLock;

public class Main {
    interface Step { Object run() throws Exception; }

    static void show(String label, Step step) {
        try {
            System.out.println(label + ": " + step.run());
        } catch (Exception e) {
            System.out.println(label + ": " + e.getClass().getSimpleName());
        }
    }

    static void inThreads(Runnable work) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 4; i++) threads.add(new Thread(() -> { for (int n = 0; n < 20_000; n++) work.run(); }));
        for (Thread thread : threads) thread.start();
        for (Thread thread : threads) thread.join();
    }

    static Object copy(Object object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(object);
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static class Sample {
        public Executable chosen;
        @Deprecated public Sample(List<String> items, int... more) throws IOException {}
        public <T> void take(T item) {}
    }

    static String describe(Executable e) {
        e.setAccessible(true);
        return e.getName() + " " + e.getParameterCount() + " " + e.isVarArgs() + " " + e.getModifiers() + " " + Arrays.toString(e.getGenericParameterTypes())
            + Arrays.toString(e.getExceptionTypes()) + Arrays.toString(e.getTypeParameters()) + e.getParameterAnnotations().length + e.isAnnotationPresent(Deprecated.class)
            + e.getDeclaringClass().getSimpleName() + e.isSynthetic() + (e instanceof Method);
    }

    static <T extends Executable> T longest(T[] all) {
        T best = null;
        for (T e : all) if (best == null || e.getParameterTypes().length > best.getParameterTypes().length) best = e;
        return best;
    }

    static long guarded, mirrored;

    public static void main(String[] args) throws Exception {
        try {
            throw new UncheckedIOException(new EOFException("end"));
        } catch (UncheckedIOException e) {
            IOException cause = e.getCause();
            show("unchecked", () -> e.getMessage() + " " + cause.getMessage() + " " + ((UncheckedIOException) copy(e)).getCause());
        }
        show("no cause", () -> new UncheckedIOException("text", null));

        LongAdder longs = new LongAdder();
        DoubleAdder doubles = new DoubleAdder();
        inThreads(() -> { longs.add(3); longs.decrement(); doubles.add(0.5); });
        show("adders", () -> longs + " " + doubles + " " + longs.floatValue() + " " + doubles.intValue() + " " + copy(longs) + " " + copy(doubles));
        show("reset", () -> { doubles.reset(); return longs.sumThenReset() + " " + longs.sum() + " " + doubles.sum(); });

        Sample sample = new Sample(null);
        Sample.class.getField("chosen").set(sample, Sample.class.getMethod("take", Object.class));
        for (Executable e : new Executable[] {sample.chosen, longest(Sample.class.getConstructors())}) show("executable", () -> describe(e));
        for (Object o : new Object[] {sample.chosen, Sample.class.getField("chosen"), null}) {
            show("test", () -> (o instanceof Executable) + " " + Executable.class.isInstance(o));
            show("cast", () -> ((Executable) o).getName());
        }

        StampedLock lock = new StampedLock();
        int[] torn = {0};
        inThreads(() -> {
            long stamp = lock.tryOptimisticRead(), difference = guarded - mirrored;
            if (lock.validate(stamp) && difference != 0) torn[0]++;
            lock.unlockRead(lock.readLock());
            stamp = lock.writeLock();
            guarded++;
            mirrored++;
            lock.unlock(stamp);
        });
        show("lock", () -> guarded + " " + torn[0]);
        Random random = new Random(1);
        List<Long> stamps = new ArrayList<>(List.of(0L));
        StringBuilder trace = new StringBuilder();
        for (int i = 0; i < 3000; i++) {
            long stamp = stamps.get(Math.max(0, stamps.size() - 1 - random.nextInt(3)));
            if (lock.isReadLocked() && StampedLock.isOptimisticReadStamp(stamp)) stamp = 0; // Java 8 converts such a stamp otherwise.
            try {
                long next = switch (random.nextInt(11)) {
                    case 0 -> lock.tryWriteLock();
                    case 1 -> lock.tryReadLock(0, TimeUnit.SECONDS);
                    case 2 -> lock.tryOptimisticRead();
                    case 3 -> lock.tryConvertToWriteLock(stamp);
                    case 4 -> lock.tryConvertToReadLock(stamp);
                    case 5 -> lock.tryConvertToOptimisticRead(stamp);
                    case 6 -> { trace.append(lock.tryUnlockWrite() ? 'W' : 'w'); yield 0; }
                    case 7 -> { lock.asReadLock().unlock(); yield 0; }
                    case 8 -> { trace.append(lock.validate(stamp) ? 'V' : 'v'); yield 0; }
                    default -> { lock.unlock(stamp); yield 0; }
                };
                if (next != 0) stamps.add(next);
                trace.append(next == 0 ? '0' : StampedLock.isWriteLockStamp(next) ? 'w' : StampedLock.isReadLockStamp(next) ? 'r' : 'o');
            } catch (IllegalMonitorStateException e) {
                trace.append('!');
            }
            trace.append(lock.isWriteLocked() ? "X" : lock.getReadLockCount()).append(i % 30 == 29 ? "\n" : "");
        }
        System.out.print(trace);
    }
}
