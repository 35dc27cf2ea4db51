package desugar.backport;

/** Recognises the private classes of Collections, which override defaults in order to refuse them. */
@Backports
final class Wrappers {
    static boolean is(Object collection, String classPrefix) {
        return collection.getClass().getName().startsWith(classPrefix);
    }

    static void refuseUnmodifiable(Object collection) {
        if (is(collection, "java.util.Collections$Unmodifiable")) {
            throw new UnsupportedOperationException();
        }
    }
}
