package desugar.runtime.lang;

import desugar.backport.Replaces;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;

@Replaces(java.lang.ScopedValue.class)
public final class ScopedValue<T> {
    @FunctionalInterface
    public interface CallableOp<T, X extends Throwable> {
        T call() throws X;
    }

    private final ThreadLocal<Slot> slots = new ThreadLocal<>();

    /** Holds a thread's binding. Leaving a scope then needs no call, which could overflow the stack. */
    private static final class Slot {
        Carrier binding;
    }

    private ScopedValue() {}

    public static <T> ScopedValue<T> newInstance() {
        return new ScopedValue<>();
    }

    public static <T> Carrier where(ScopedValue<T> key, T value) {
        return new Carrier(key, value, null);
    }

    private Carrier binding() {
        Slot slot = slots.get();
        return slot == null ? null : slot.binding;
    }

    public T get() {
        Carrier binding = binding();
        if (binding == null) {
            throw new NoSuchElementException("ScopedValue not bound");
        }
        return binding.get(this);
    }

    public boolean isBound() {
        return binding() != null;
    }

    public T orElse(T other) {
        Objects.requireNonNull(other);
        Carrier binding = binding();
        return binding == null ? other : binding.get(this);
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> exceptionSupplier) throws X {
        Objects.requireNonNull(exceptionSupplier);
        Carrier binding = binding();
        if (binding == null) {
            throw exceptionSupplier.get();
        }
        return binding.get(this);
    }

    /** One binding, in front of those that were given before it. */
    public static final class Carrier {
        private final ScopedValue<?> key;
        private final Object value;
        private final Carrier earlier;
        private final int size;

        private Carrier(ScopedValue<?> key, Object value, Carrier earlier) {
            this.key = Objects.requireNonNull(key);
            this.value = value;
            this.earlier = earlier;
            size = earlier == null ? 1 : earlier.size + 1;
        }

        public <T> Carrier where(ScopedValue<T> key, T value) {
            return new Carrier(key, value, this);
        }

        @SuppressWarnings("unchecked")
        public <T> T get(ScopedValue<T> key) {
            Objects.requireNonNull(key);
            for (Carrier binding = this; binding != null; binding = binding.earlier) {
                if (binding.key == key) {
                    return (T) binding.value;
                }
            }
            throw new NoSuchElementException("No mapping present");
        }

        public <R, X extends Throwable> R call(CallableOp<? extends R, X> op) throws X {
            return callOrRun(Objects.requireNonNull(op), null);
        }

        public void run(Runnable op) {
            this.<Void, RuntimeException>callOrRun(null, Objects.requireNonNull(op));
        }

        private <R, X extends Throwable> R callOrRun(CallableOp<? extends R, X> callable, Runnable runnable) throws X {
            Slot[] slots = new Slot[size];
            Carrier[] inner = new Carrier[size], outer = new Carrier[size];
            for (Carrier binding = this; binding != null; binding = binding.earlier) {
                Slot slot = binding.key.slots.get();
                if (slot == null) {
                    binding.key.slots.set(slot = new Slot());
                }
                int i = binding.size - 1;
                slots[i] = slot;
                inner[i] = binding;
                outer[i] = slot.binding;
            }
            try {
                for (int i = 0; i < slots.length; i++) {
                    slots[i].binding = inner[i];
                }
                if (callable != null) {
                    return callable.call();
                }
                runnable.run();
                return null;
            } finally {
                for (int i = 0; i < slots.length; i++) {
                    slots[i].binding = outer[i];
                }
            }
        }
    }
}
