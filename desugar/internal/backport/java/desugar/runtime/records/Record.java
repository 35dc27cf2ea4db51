package desugar.runtime.records;

import desugar.backport.Replaces;

/** Released jars hold this class as it is, and any of them may come first on a class path. So it can gain no member. */
@Replaces(value = java.lang.Record.class, downTo = 5)
public abstract class Record {
    protected Record() {
    }

    @Override
    public abstract boolean equals(Object other);

    @Override
    public abstract int hashCode();

    @Override
    public abstract String toString();
}
