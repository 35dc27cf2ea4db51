package desugar.backport;

@Backports
public final class Jvm {
    private Jvm() {}

    /** Returns the release of the running Java. Android calls itself 0.9, and its library began as Java 7's. */
    public static int release() {
        String version = System.getProperty("java.specification.version");
        return version.startsWith("0.") ? 7 : Integer.parseInt(version.substring(version.indexOf('.') + 1));
    }
}
