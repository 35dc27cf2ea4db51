package desugar.backport;

import desugar.runtime.lang.RuntimeVersion;
import desugar.runtime.util.jar.VersionedJarFile;
import java.io.File;
import java.io.IOException;
import java.util.jar.JarFile;

/** Comes between JarFile and a subclass, which may pass a version to one constructor and call any of the others too. */
@Changed(in = 9, of = JarFile.class, onAndroid = 0, downTo = 8)
@Changed.NamesType(Runtime.Version.class)
class JarFileWithVersion extends VersionedJarFile {
    public JarFileWithVersion(String name) throws IOException {
        this(new File(name));
    }

    public JarFileWithVersion(String name, boolean verify) throws IOException {
        this(new File(name), verify);
    }

    public JarFileWithVersion(File file) throws IOException {
        this(file, true);
    }

    public JarFileWithVersion(File file, boolean verify) throws IOException {
        this(file, verify, OPEN_READ);
    }

    public JarFileWithVersion(File file, boolean verify, int mode) throws IOException {
        this(file, verify, mode, base());
    }

    public JarFileWithVersion(File file, boolean verify, int mode, RuntimeVersion version) throws IOException {
        super(file, verify, mode, version);
    }
}
