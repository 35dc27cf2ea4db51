package desugar.backport;

/** Tells lowered code whether it may call a newer constructor. */
final class JvmRelease {
    private static final int RUNNING = Jvm.release();

    private JvmRelease() {}

    static boolean isAtLeast(int release) {
        return RUNNING >= release;
    }
}
