package desugar.runtime.lang.reflect;

import desugar.backport.Replaces;

@Replaces(java.lang.reflect.ClassFileFormatVersion.class)
public enum ClassFileFormatVersion {
    RELEASE_0, RELEASE_1, RELEASE_2, RELEASE_3, RELEASE_4, RELEASE_5, RELEASE_6, RELEASE_7, RELEASE_8,
    RELEASE_9, RELEASE_10, RELEASE_11, RELEASE_12, RELEASE_13, RELEASE_14, RELEASE_15, RELEASE_16, RELEASE_17,
    RELEASE_18, RELEASE_19, RELEASE_20, RELEASE_21, RELEASE_22, RELEASE_23, RELEASE_24, RELEASE_25;

    public static ClassFileFormatVersion latest() {
        return RELEASE_25;
    }

    /** The first two releases share a major version. */
    public int major() {
        return Math.max(45, 44 + ordinal());
    }

    public static ClassFileFormatVersion valueOf(Runtime.Version version) {
        return valueOf("RELEASE_" + version.version().get(0));
    }

    public Runtime.Version runtimeVersion() {
        return compareTo(RELEASE_6) < 0 ? null : Runtime.Version.parse(Integer.toString(ordinal()));
    }

    public static ClassFileFormatVersion fromMajor(int major) {
        if (major < 45 || major > latest().major()) {
            throw new IllegalArgumentException("Out of range major class file version " + major);
        }
        return values()[major - 44];
    }
}
