package desugar.backport;

import java.util.Hashtable;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;

/** Recognises the JDK's collections that do not use an interface's default. Most of them are private classes. */
@Backports
final class Wrappers {
    static boolean is(Object collection, String classPrefix) {
        return collection.getClass().getName().startsWith(classPrefix);
    }

    static boolean isSynchronized(Object collection) {
        return is(collection, "java.util.Collections$Synchronized");
    }

    static boolean isCopiedOnWrite(Object collection) {
        return collection instanceof CopyOnWriteArrayList || isCopiedSubList(collection);
    }

    static boolean isCopiedSubList(Object collection) {
        return is(collection, "java.util.concurrent.CopyOnWriteArrayList$COWSubList");
    }

    /** Tells a backport to take the receiver's monitor and start again. */
    static boolean mustLock(Object collection) {
        return (collection instanceof Vector || collection instanceof Hashtable) && !Thread.holdsLock(collection);
    }

    static void refuseUnmodifiable(Object collection) {
        refuseImmutable(collection);
        if (is(collection, "java.util.Collections$Unmodifiable")) {
            throw new UnsupportedOperationException();
        }
    }

    /** Knows the results of List.of and its kin, from Java 9 on and in streamsupport. */
    static void refuseImmutable(Object collection) {
        if (is(collection, "java.util.ImmutableCollections$") || is(collection, "java8.util.ImmutableCollections$")) {
            throw new UnsupportedOperationException();
        }
    }
}
