package desugar.runtime.util.jar;

import desugar.runtime.lang.JdkMethod;
import desugar.runtime.lang.RuntimeVersion;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.security.CodeSigner;
import java.security.cert.Certificate;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** A jar file that finds the entries of a multi-release jar for one version of Java. Its static methods serve any jar file. */
public class VersionedJarFile extends JarFile {
    private static final int BASE = 8;
    private static final String VERSIONS = "META-INF/versions/";
    private static final String ENABLED = System.getProperty("jdk.util.jar.enableMultiRelease", "true");
    private static final int RUNTIME = Math.min(RuntimeVersion.current().feature(),
            RuntimeVersion.parse(System.getProperty("jdk.util.jar.version", RuntimeVersion.current().toString())).feature());
    private static final JdkMethod GET_VERSION = new JdkMethod(JarFile.class, "getVersion");

    private final int release;

    /** The versions that have entries and are no newer than the release, newest first. */
    private volatile Set<Integer> versions;

    public VersionedJarFile(File file, boolean verify, int mode, RuntimeVersion version) throws IOException {
        this(file, verify, mode, version.feature()); // A null version must fail before the file is opened.
    }

    private VersionedJarFile(File file, boolean verify, int mode, int wanted) throws IOException {
        super(file, verify, mode);
        release = ENABLED.equals("force") ? RUNTIME : Math.max(wanted, BASE);
    }

    /** Returns the JDK's own jar file if that knows versions. */
    public static JarFile open(File file, boolean verify, int mode, RuntimeVersion version) throws IOException {
        if (!GET_VERSION.exists() || version == null) {
            return new VersionedJarFile(file, verify, mode, version);
        }
        Object real = RuntimeVersion.toJdk(version);
        try {
            return JarFile.class.getConstructor(File.class, boolean.class, int.class, real.getClass()).newInstance(file, verify, mode, real);
        } catch (InvocationTargetException e) {
            throw JdkMethod.rethrow(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static RuntimeVersion base() {
        return RuntimeVersion.parse(Integer.toString(BASE));
    }

    public static RuntimeVersion runtime() {
        return RuntimeVersion.parse(Integer.toString(RUNTIME));
    }

    public static RuntimeVersion versionOf(JarFile jar) {
        if (jar instanceof VersionedJarFile && declaresVersions(jar)) {
            return RuntimeVersion.parse(Integer.toString(((VersionedJarFile) jar).release));
        }
        return GET_VERSION.exists() ? RuntimeVersion.fromJdk(GET_VERSION.call(jar)) : base();
    }

    public static boolean declaresVersions(JarFile jar) {
        try {
            Manifest manifest = ENABLED.equals("false") ? null : jar instanceof VersionedJarFile ? ((VersionedJarFile) jar).ownManifest() : jar.getManifest();
            return manifest != null && Boolean.parseBoolean(manifest.getMainAttributes().getValue("Multi-Release"));
        } catch (IOException | IllegalStateException unreadable) {
            return false;
        }
    }

    private Manifest ownManifest() throws IOException {
        return super.getManifest();
    }

    public static Stream<JarEntry> versionedEntries(JarFile jar) {
        if (!declaresVersions(jar)) {
            return jar.stream();
        }
        int release = versionOf(jar).feature();
        return jar.stream().map(entry -> baseName(entry.getName(), release)).filter(Objects::nonNull).distinct().map(jar::getJarEntry).filter(Objects::nonNull);
    }

    /** Returns the name under which an entry is found, or null if the release does not see it. */
    private static String baseName(String name, int release) {
        if (!name.startsWith(VERSIONS)) {
            return name;
        }
        int slash = name.indexOf('/', VERSIONS.length()), version = versionIn(name);
        return version < 0 || version > release || slash == name.length() - 1 ? null : name.substring(slash + 1);
    }

    /** Returns -1 for a name that is not in the directory of a version. */
    private static int versionIn(String name) {
        int slash = name.startsWith(VERSIONS) ? name.indexOf('/', VERSIONS.length()) : -1;
        try {
            return slash < 0 ? -1 : Integer.parseInt(name.substring(VERSIONS.length(), slash));
        } catch (NumberFormatException notAVersion) {
            return -1;
        }
    }

    private Set<Integer> versions() {
        if (versions == null) {
            Set<Integer> found = new TreeSet<>(Collections.reverseOrder());
            if (release > BASE && declaresVersions(this)) {
                for (Enumeration<JarEntry> entries = super.entries(); entries.hasMoreElements();) {
                    int version = versionIn(entries.nextElement().getName());
                    if (version >= BASE && version <= release) {
                        found.add(version);
                    }
                }
            }
            versions = found;
        }
        return versions;
    }

    @Override
    public ZipEntry getEntry(String name) {
        if (!name.startsWith("META-INF/") && !name.endsWith("/")) {
            for (int version : versions()) {
                ZipEntry entry = super.getEntry(VERSIONS + version + "/" + name);
                if (entry != null) {
                    return new VersionedEntry(name, (JarEntry) entry);
                }
            }
        }
        return super.getEntry(name);
    }

    @Override
    public InputStream getInputStream(ZipEntry entry) throws IOException {
        return super.getInputStream(entry instanceof VersionedEntry ? ((VersionedEntry) entry).real : entry);
    }

    @Override
    public Stream<JarEntry> versionedStream() {
        return versionedEntries(this);
    }

    private static final class VersionedEntry extends JarEntry {
        private final String baseName;
        final JarEntry real;

        VersionedEntry(String baseName, JarEntry real) {
            super(real);
            this.baseName = baseName;
            this.real = real;
        }

        @Override
        public String getName() {
            return baseName;
        }

        @Override
        public String getRealName() {
            return real.getName();
        }

        @Override
        public Attributes getAttributes() throws IOException {
            return real.getAttributes();
        }

        @Override
        public Certificate[] getCertificates() {
            return real.getCertificates();
        }

        @Override
        public CodeSigner[] getCodeSigners() {
            return real.getCodeSigners();
        }
    }
}
