package desugar.runtime.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RunnableFuture;

/** A task whose cancellation interrupts the thread that runs it. It needs a fixed name, since it can be serialized. */
@SuppressWarnings("serial")
public final class InterruptibleTask<T> extends ForkJoinTask<T> implements RunnableFuture<T> {
    private static final long serialVersionUID = 1;

    private final Callable<? extends T> callable;
    private T result;

    /** This lock keeps an interrupt from reaching the thread's next task. The task's own lock is the JDK's. An array is serializable. */
    private final Object lock = new int[0];
    private transient Thread runner;

    public InterruptibleTask(Callable<? extends T> callable) {
        this.callable = callable;
    }

    @Override
    public T getRawResult() {
        return result;
    }

    @Override
    protected void setRawResult(T value) {
        result = value;
    }

    @Override
    protected boolean exec() {
        Thread.interrupted();
        setRunner(Thread.currentThread());
        try {
            if (!isDone()) {
                result = callable.call();
            }
        } catch (Exception e) {
            throw InterruptibleTask.<RuntimeException>unchecked(e); // The method completeExceptionally would wrap it.
        } finally {
            setRunner(null);
            Thread.interrupted();
        }
        return true;
    }

    @SuppressWarnings("unchecked")
    private static <X extends Exception> X unchecked(Exception e) throws X {
        throw (X) e;
    }

    private void setRunner(Thread thread) {
        synchronized (lock) {
            runner = thread;
        }
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        boolean isCancelled = super.cancel(false);
        synchronized (lock) {
            if (isCancelled && mayInterrupt && runner != null) {
                runner.interrupt();
            }
        }
        return isCancelled;
    }

    @Override
    public void run() {
        quietlyInvoke();
    }
}
