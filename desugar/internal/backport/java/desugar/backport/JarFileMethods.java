package desugar.backport;

import desugar.runtime.lang.RuntimeVersion;
import desugar.runtime.util.jar.VersionedJarFile;
import java.io.File;
import java.io.IOException;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

@Backports(Runtime.class)
final class RuntimeMethods {
    public static RuntimeVersion version() {
        return RuntimeVersion.current();
    }
}

@Backports(JarFile.class)
final class JarFileMethods {
    public static JarFile create(File file, boolean verify, int mode, RuntimeVersion version) throws IOException {
        return VersionedJarFile.open(file, verify, mode, version);
    }

    public static RuntimeVersion baseVersion() {
        return VersionedJarFile.base();
    }

    public static RuntimeVersion runtimeVersion() {
        return VersionedJarFile.runtime();
    }

    public static RuntimeVersion getVersion(JarFile self) {
        return VersionedJarFile.versionOf(self);
    }

    public static boolean isMultiRelease(JarFile self) {
        return VersionedJarFile.declaresVersions(self);
    }

    public static Stream<JarEntry> versionedStream(JarFile self) {
        return VersionedJarFile.versionedEntries(self);
    }
}

@Backports(JarEntry.class)
final class JarEntryMethods {
    /** The entry for a version overrides this method. */
    public static String getRealName(JarEntry self) {
        Object original = Original.GET_NAME.select(self); // An override of getName may call this method.
        return original == null ? self.getName() : (String) Original.GET_NAME.call(original, self);
    }
}

@Backports(Attributes.Name.class)
final class AttributeNames {
    public static Attributes.Name MULTI_RELEASE() {
        return new Attributes.Name("Multi-Release");
    }
}
