package desugar.runtime.lang.module;

import desugar.runtime.lang.SystemModules;
import desugar.runtime.lang.module.ModuleDescriptor.Builder;
import desugar.runtime.util.ProviderFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds and reads the modules in jars and directories on Java 8. */
final class ModulePath {
    private static final String DESCRIPTOR = "module-info.class", SERVICES = "META-INF/services/";
    private static final int NEWEST_RELEASE = 25;

    private ModulePath() {}

    /** An entry is a module, or a directory of them. */
    static Map<String, ModuleReference> scan(Path entry) {
        Map<String, ModuleReference> modules = new LinkedHashMap<>();
        if (Files.isDirectory(entry) && !Files.exists(entry.resolve(DESCRIPTOR))) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(entry)) {
                for (Path child : children) {
                    ModuleReference module = isModule(child) ? read(child) : null;
                    if (module != null && modules.put(module.descriptor().name(), module) != null) {
                        throw new FindException("Two versions of module " + module.descriptor().name() + " found in " + entry);
                    }
                }
            } catch (IOException e) {
                throw new FindException(e);
            }
        } else if (isModule(entry)) {
            ModuleReference module = read(entry);
            modules.put(module.descriptor().name(), module);
        } else if (Files.exists(entry)) {
            throw new FindException("Module format not recognized: " + entry);
        }
        return modules;
    }

    private static boolean isModule(Path path) {
        if (Files.isRegularFile(path) && path.toString().endsWith(".jmod")) {
            throw new FindException("JMOD format not supported at execution time: " + path);
        }
        return Files.isDirectory(path) ? Files.exists(path.resolve(DESCRIPTOR)) : Files.isRegularFile(path) && path.toString().endsWith(".jar");
    }

    private static ModuleReference read(Path path) {
        try {
            Path readable = path;
            if (!Files.isDirectory(path) && path.getFileSystem() != FileSystems.getDefault()) {
                readable = Files.createTempFile("module", ".jar"); // A ZipFile needs a file of the default file system.
                readable.toFile().deleteOnExit();
                Files.copy(path, readable, StandardCopyOption.REPLACE_EXISTING);
            }
            List<Path> content = Collections.singletonList(readable);
            try (ModuleReader reader = open(content, null)) {
                return reference(describe(path, reader), path.toUri(), content, null);
            }
        } catch (IOException | UncheckedIOException | InvalidModuleDescriptorException e) {
            throw new FindException("Error reading module: " + path, e);
        }
    }

    private static ModuleDescriptor describe(Path path, ModuleReader reader) throws IOException {
        List<String> files = reader.list().filter(name -> !name.endsWith("/")).collect(Collectors.toList());
        if (Files.isDirectory(path)) {
            files.removeIf(name -> isHidden(path.resolve(name)));
        }
        Optional<InputStream> descriptor = reader.open(DESCRIPTOR);
        if (descriptor.isPresent()) {
            try (InputStream in = descriptor.get()) {
                return ModuleDescriptor.read(in, () -> packagesOf(files, ""));
            }
        }
        try {
            return automaticModule(path.getFileName().toString(), manifestOf(reader), files, reader);
        } catch (IllegalArgumentException | InvalidModuleDescriptorException e) {
            throw new FindException("Unable to derive module descriptor for " + path, e);
        }
    }

    private static boolean isHidden(Path file) {
        try {
            return Files.isHidden(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Attributes manifestOf(ModuleReader reader) throws IOException {
        try (InputStream in = reader.open("META-INF/MANIFEST.MF").orElse(null)) {
            return in == null ? new Attributes() : new Manifest(in).getMainAttributes();
        }
    }

    private static Set<String> packagesOf(List<String> files, String suffix) {
        Set<String> packages = new LinkedHashSet<>();
        for (String file : files) {
            if (file.indexOf('/') < 0 && file.endsWith(".class") && !file.equals(DESCRIPTOR)) {
                throw new InvalidModuleDescriptorException(file + " found in top-level directory (unnamed package not allowed in module)");
            } else if (file.endsWith(suffix) && Builder.illegalPart(packageOfFile(file)) == null) {
                packages.add(packageOfFile(file));
            }
        }
        return packages;
    }

    static String packageOfFile(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('/'))).replace('/', '.');
    }

    private static ModuleDescriptor automaticModule(String fileName, Attributes manifest, List<String> files, ModuleReader reader) throws IOException {
        String stem = fileName.substring(0, fileName.length() - ".jar".length()), version = null;
        Matcher numbered = Pattern.compile("-(\\d+(\\.|$))").matcher(stem);
        if (numbered.find()) {
            version = stem.substring(numbered.start() + 1);
            stem = stem.substring(0, numbered.start());
        }
        String name = manifest.getValue("Automatic-Module-Name");
        Builder builder = ModuleDescriptor.newAutomaticModule(name != null ? name : stem.replaceAll("[^A-Za-z0-9]+", " ").trim().replace(' ', '.'));
        if (ModuleDescriptor.Version.ifValid(version) != null) {
            builder.version(version);
        }
        Set<String> packages = packagesOf(files, ".class");
        builder.packages(packages);
        for (String file : files) {
            if (file.startsWith(SERVICES) && Builder.illegalPart(file.substring(SERVICES.length())) == null) {
                List<String> providers = ProviderFiles.lines(reader.open(file).get());
                providers.removeIf(String::isEmpty);
                for (String provider : providers) {
                    if (!packages.contains(packageOfFile(provider.replace('.', '/')))) {
                        throw new InvalidModuleDescriptorException("Provider class " + provider + " not in JAR file " + fileName);
                    }
                }
                if (!providers.isEmpty()) {
                    builder.provides(file.substring(SERVICES.length()), providers);
                }
            }
        }
        String mainClass = Objects.toString(manifest.getValue("Main-Class"), "").replace('/', '.');
        if (Builder.illegalPart(mainClass) == null && packages.contains(packageOfFile(mainClass.replace('.', '/')))) {
            builder.mainClass(mainClass);
        }
        return builder.build();
    }

    /** The content is a directory or some jars. The JDK's modules share their jars, so each of those gives its name. */
    static ModuleReference reference(ModuleDescriptor descriptor, URI location, List<Path> content, String systemModule) {
        return new OnDisk(descriptor, location, content, systemModule);
    }

    static ModuleReader open(List<Path> content, String systemModule) throws IOException {
        return systemModule == null && Files.isDirectory(content.get(0)) ? new OfDirectory(content.get(0)) : new OfJars(content, systemModule);
    }

    private static final class OnDisk extends ModuleReference {
        private final List<Path> content;
        private final String systemModule;

        OnDisk(ModuleDescriptor descriptor, URI location, List<Path> content, String systemModule) {
            super(descriptor, location);
            this.content = content;
            this.systemModule = systemModule;
        }

        @Override
        public ModuleReader open() throws IOException {
            return ModulePath.open(content, systemModule);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof OnDisk && location().equals(((OnDisk) other).location()) && descriptor().equals(((OnDisk) other).descriptor());
        }

        @Override
        public int hashCode() {
            return location().hashCode();
        }

        @Override
        public String toString() {
            return "[module " + descriptor().name() + ", location=" + location().get() + "]";
        }
    }

    private abstract static class Reader implements ModuleReader {
        volatile boolean isClosed;

        void ensureOpen() throws IOException {
            if (isClosed) {
                throw new IOException("ModuleReader is closed");
            }
        }
    }

    private static final class OfDirectory extends Reader {
        private final Path root;

        OfDirectory(Path root) {
            this.root = root;
        }

        /** A name cannot lead out of the module, and each file has just one. */
        private Optional<Path> file(String name) throws IOException {
            Objects.requireNonNull(name);
            ensureOpen();
            Path path = root;
            for (String part : (name.endsWith("/") ? name.substring(0, name.length() - 1) : name).split("/", -1)) {
                try {
                    Path child = path.resolve(part);
                    if (part.equals(".") || part.equals("..") || !child.startsWith(path) || !part.equals(String.valueOf(child.getFileName()))) {
                        return Optional.empty();
                    }
                    path = child;
                } catch (InvalidPathException e) {
                    return Optional.empty();
                }
            }
            return Files.isDirectory(path) || !name.endsWith("/") && Files.exists(path) ? Optional.of(path) : Optional.empty();
        }

        @Override
        public Optional<URI> find(String name) throws IOException {
            return file(name).map(Path::toUri);
        }

        @Override
        public Optional<InputStream> open(String name) throws IOException {
            Optional<Path> file = file(name);
            return file.isPresent() ? Optional.of(Files.newInputStream(file.get())) : Optional.empty();
        }

        @Override
        public Stream<String> list() throws IOException {
            ensureOpen();
            String separator = root.getFileSystem().getSeparator();
            return Files.walk(root).skip(1).map(path -> {
                String name = root.relativize(path).toString().replace(separator, "/");
                return Files.isDirectory(path) && !name.endsWith("/") ? name + "/" : name;
            });
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }

    private static final class OfJars extends Reader {
        private final Map<ZipFile, URI> jars = new LinkedHashMap<>();
        private final String systemModule;

        OfJars(List<Path> paths, String systemModule) throws IOException {
            this.systemModule = systemModule;
            for (Path path : paths) {
                jars.put(new ZipFile(path.toFile()), path.toUri());
            }
        }

        private boolean belongs(String name) {
            return systemModule == null || systemModule.equals(SystemModules.moduleOf(packageOfFile(name)));
        }

        private Optional<ZipFile> holder(String name) throws IOException {
            Objects.requireNonNull(name);
            ensureOpen();
            return jars.keySet().stream().filter(jar -> belongs(name) && jar.getEntry(name) != null).findFirst();
        }

        @Override
        public Optional<URI> find(String name) throws IOException {
            ZipFile jar = holder(name).orElse(null);
            if (jar == null) {
                return Optional.empty();
            }
            try {
                String entry = jar.getEntry(name + "/") != null ? name + "/" : name;
                return Optional.of(new URI("jar:" + jars.get(jar) + "!" + new URI(null, null, "/" + entry, null).toASCIIString()));
            } catch (URISyntaxException e) {
                throw new IOException(e);
            }
        }

        @Override
        public Optional<InputStream> open(String name) throws IOException {
            ZipFile jar = holder(name).orElse(null);
            if (jar == null) {
                return name.equals(DESCRIPTOR) ? versionedDescriptor() : Optional.empty();
            }
            return Optional.of(jar.getInputStream(jar.getEntry(name)));
        }

        /** Java 8 runs the classes at the top of a multi-release jar, but many such jars have a descriptor only among the versions. */
        private Optional<InputStream> versionedDescriptor() throws IOException {
            Optional<InputStream> descriptor = Optional.empty();
            if ("true".equalsIgnoreCase(manifestOf(this).getValue("Multi-Release"))) {
                for (int release = 9; !descriptor.isPresent() && release <= NEWEST_RELEASE; release++) {
                    descriptor = open("META-INF/versions/" + release + "/" + DESCRIPTOR);
                }
            }
            return descriptor;
        }

        @Override
        public Stream<String> list() throws IOException {
            ensureOpen();
            List<String> names = new ArrayList<>();
            for (ZipFile jar : jars.keySet()) {
                jar.stream().map(ZipEntry::getName).filter(this::belongs).forEach(names::add);
            }
            return names.stream();
        }

        @Override
        public void close() throws IOException {
            isClosed = true;
            for (ZipFile jar : jars.keySet()) {
                jar.close();
            }
        }
    }
}
