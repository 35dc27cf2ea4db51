package desugar.runtime.lang;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

/** Gives an object of the JDK one object of a support class. That one refers to the JDK's, so it lasts only while the program holds it. */
public final class Peers {
    private static final WeakIdentityMap<Object, Reference<Object>> BY_OBJECT = new WeakIdentityMap<>();

    private Peers() {}

    /** Returns null if the object has no peer. */
    @SuppressWarnings("unchecked")
    public static <T> T of(Object object) {
        Reference<Object> known = BY_OBJECT.get(object);
        return known == null ? null : (T) known.get();
    }

    /** Returns the peer that the object has already, or else makes it the given one. */
    public static synchronized <T> T intern(Object object, T peer) {
        T known = of(object);
        if (known == null) {
            BY_OBJECT.put(object, new WeakReference<Object>(peer));
        }
        return known == null ? peer : known;
    }
}
