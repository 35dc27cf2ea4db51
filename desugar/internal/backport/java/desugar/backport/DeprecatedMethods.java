package desugar.backport;

/** Lowering leaves these elements out of an annotation, so they have their defaults. A class that was not lowered keeps its own on a newer JVM. */
@Backports(Deprecated.class)
final class DeprecatedMethods {
    public static boolean forRemoval(Deprecated self) {
        return false;
    }

    public static String since(Deprecated self) {
        return "";
    }
}
