package desugar.backport;

/** Recognises the private classes of Collections, which override defaults in order to refuse them. */
@Backports
final class Wrappers {
    static boolean is(Object collection, String classPrefix) {
        return collection.getClass().getName().startsWith(classPrefix);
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
