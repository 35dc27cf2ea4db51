package desugar.backport;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Replaces all elements of a CopyOnWriteArrayList, or of a sublist of one, in one step. */
abstract class CopyOnWrite<E> extends Locked {
    private final List<E> list;

    CopyOnWrite(List<E> list) {
        this.list = list;
    }

    /** Gets a copy of the elements, and returns the new ones, of which there may be fewer. */
    abstract E[] edit(E[] elements);

    /** Returns whether the list has become shorter. */
    final boolean apply() {
        return (Boolean) holding(list);
    }

    @Override
    @SuppressWarnings("unchecked")
    final Object run() {
        if (sawEmpty) {
            return false;
        }
        Object[] before = Originals.toArray(list);
        E[] after = edit((E[]) before);
        if (!swapArray(before.length, after)) {
            for (int i = 0; i < after.length; i++) {
                Originals.set(list, i, after[i]);
            }
            for (int i = before.length; i > after.length; i--) {
                Originals.removeAt(list, i - 1);
            }
        }
        return after.length != before.length;
    }

    /** Readers take no lock, so only a new array hides the steps from them. */
    private boolean swapArray(int oldSize, Object[] elements) {
        Object owner = list instanceof CopyOnWriteArrayList ? list : Hidden.OWNER.get(list);
        Object[] old = owner == null ? null : (Object[]) Hidden.named("array").get(owner);
        int offset = owner == list ? 0 : Hidden.named("offset").getInt(list, -1);
        if (old == null || offset < 0) {
            return false;
        }
        Object[] array = new Object[old.length - oldSize + elements.length];
        System.arraycopy(old, 0, array, 0, offset);
        System.arraycopy(elements, 0, array, offset, elements.length);
        System.arraycopy(old, offset + oldSize, array, offset + elements.length, old.length - offset - oldSize);
        if (owner != list) {
            Hidden.named("expectedArray").set(list, array);
            Hidden.named("size").set(list, elements.length);
        }
        return Hidden.named("array").set(owner, array);
    }
}
