import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files in the temporary directory, whose name Differential masks. */
final class FileSamples extends IoAndTimeSamples {
    private static final Path ROOT = Paths.get(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    private static Path written;
    private static ByteArrayOutputStream printed;

    static void register() {
        Samples.describer("Path", path -> describe((Path) path));
        Samples.describer("File", file -> describe(((File) file).toPath()));
        Samples.describer("FileSystem", system -> {
            try (FileSystem zip = (FileSystem) system) {
                return "entry of " + Files.size(zip.getPath("entry"));
            }
        });

        Samples.arguments("Files\\.(newBufferedReader|readAllLines|readString|lines)\\(Path\\)", d -> args(textFile(d)));
        Samples.arguments("(Files\\.(readString|lines)|Scanner\\.new)\\(Path,Charset\\)", d -> args(textFile(d), charset(d)));
        Samples.arguments("(Scanner|FileReader)\\.new\\(File,Charset\\)", d -> args(orNull(d, file("text", encodedText(d)).toFile()), charset(d)));
        Samples.result("Files\\.(readAllLines|readString)\\(.*", content -> digest(content.toString()));
        Samples.result("Files\\.lines\\(.*", lines -> {
            try (Stream<?> stream = (Stream<?>) lines) {
                return briefly(() -> digest(Arrays.toString(stream.toArray())));
            }
        });

        Samples.arguments("Files\\.newBufferedWriter\\(.*", d -> args(target(d), options(d)));
        Samples.arguments("Files\\.write\\(.*", d -> args(target(d), orNull(d, Arrays.asList(shortText(d), "\u00e9")), options(d)));
        Samples.arguments("Files\\.writeString\\(Path,CharSequence,Open.*", d -> args(target(d), badText(d), options(d)));
        Samples.arguments("Files\\.writeString\\(Path,CharSequence,Charset.*", d -> args(target(d), badText(d), charset(d), options(d)));
        Samples.arguments("FileReader\\.new\\(String,Charset\\)", d -> args(orNull(d, file("text", encodedText(d)).toString()), charset(d)));
        // The stream is never null: this one constructor of the JDK's PrintStream accepts that, but the backport throws as the others do.
        Samples.arguments("Print\\w+\\.new\\(OutputStream.*", d -> args(printed = new ByteArrayOutputStream(), d.oneIn(2), charset(d)));
        Samples.result("Print\\w+\\.new\\(OutputStream.*", made -> {
            made.getClass().getMethod("println", String.class).invoke(made, "a\u00e9");
            return printed.toString("ISO-8859-1");
        });
        Samples.arguments("(Print\\w+|FileWriter)\\.new\\(.*", d -> {
            Path out = file("out", new byte[2]);
            Object target = orNull(d, d.label.contains("(File") ? out.toFile() : out.toString());
            return d.label.contains("boolean") ? args(target, charset(d), d.oneIn(2)) : args(target, charset(d));
        });
        Samples.result("(Files\\.newBufferedWriter|(Print\\w+|FileWriter)\\.new)\\(.*", made -> {
            ((Closeable) ((Appendable) made).append("a\u00e9").append('b').append("cde", 1, 2)).close();
            return describe(written);
        });
        Samples.arguments("Files\\.mismatch.*", d -> {
            byte[] content = bytes(d);
            byte[] other = Arrays.copyOf(content, Math.max(content.length + d.pick(0, 0, 1, -1), 0));
            if (other.length > 0 && d.oneIn(3)) {
                other[d.between(0, other.length - 1)]++;
            }
            Path first = file("first", content);
            return args(orNull(d, first), orNull(d, d.oneIn(8) ? d.pick(first, missing()) : file("second", other)));
        });

        Samples.arguments("Files\\.list\\(.*", d -> args(orNull(d, tree().resolve(d.pick("", "a", "a/b", "empty", "links", "links/toA", "gone")))));
        Samples.arguments("Files\\.walk\\(Path,File.*", d -> args(start(d), visitOptions(d)));
        Samples.arguments("Files\\.walk\\(Path,int.*", d -> args(start(d), d.between(-1, 4), visitOptions(d)));
        Samples.arguments("Files\\.find\\(.*", d -> args(start(d), d.between(-1, 4), new Matcher(d.random.nextBoolean()), visitOptions(d)));
        Samples.result("Files\\.(list|walk|find)\\(.*", paths -> {
            try (Stream<?> stream = (Stream<?>) paths) {
                return briefly(() -> describeWalk(stream.toArray()));
            }
        });

        Samples.arguments("Path\\.of\\(String.*", d -> args(name(d), orNull(d, new String[] {name(d), name(d)})));
        Samples.arguments("Path\\.of\\(URI.*", d -> args(orNull(d, URI.create(d.pick("file:///a/b", "file:///a%20b", "file:/", "file:a", "none:/a")))));
        Samples.arguments("Path\\.resolve\\(String.*", d -> args(Paths.get(name(d)), orNull(d, name(d)), orNull(d, new String[] {name(d), orNull(d, name(d))})));
        Samples.arguments("Path\\.resolve\\(Path.*", d -> args(Paths.get(name(d)), orNull(d, Paths.get(name(d))),
                orNull(d, Arrays.copyOf(new Path[] {Paths.get(name(d)), orNull(d, Paths.get(name(d)))}, d.between(0, 2)))));
        Samples.arguments("FileSystems\\.newFileSystem\\(Path\\)", d -> args(archive(d)));
        Samples.arguments("FileSystems\\.newFileSystem\\(Path,Map\\)", d -> args(archive(d), new HashMap<>()));
        Samples.arguments("FileSystems\\.newFileSystem\\(Path,Map,.*", d -> args(archive(d), new HashMap<>(), d.oneIn(2) ? null : new Loader()));

        Samples.arguments("FileLock\\..*", d -> args(new Lock()));
        Samples.result("FileLock\\.acquiredBy.*", channel -> String.valueOf(channel instanceof FileChannel));
    }

    private static String describe(Path path) throws IOException {
        if (!path.startsWith(ROOT)) {
            return path.toString();
        }
        boolean shown = Files.isRegularFile(path) && !path.toString().endsWith(".zip");
        return ROOT.relativize(path) + (shown ? digest(Files.readAllBytes(path)) : "");
    }

    /** The order within a directory is the file system's, so this sorts, and marks an entry that came before its parent. */
    private static String describeWalk(Object[] paths) {
        List<Object> all = Arrays.asList(paths);
        List<String> names = new ArrayList<>();
        for (Object path : paths) {
            names.add(ROOT.relativize((Path) path) + (all.indexOf(((Path) path).getParent()) > all.indexOf(path) ? " early" : ""));
        }
        Collections.sort(names);
        return names.toString();
    }

    private static Path file(String name, byte[] content) throws IOException {
        return written = Files.write(ROOT.resolve(name), content);
    }

    private static Path missing() {
        return ROOT.resolve("missing/file");
    }

    private static Path textFile(Draw d) throws IOException {
        return orNull(d, d.oneIn(10) ? missing() : file("text", encodedText(d)));
    }

    private static Path target(Draw d) throws IOException {
        return orNull(d, d.oneIn(10) ? missing() : file("out", new byte[] {1, 2, 3, 4, 5}));
    }

    private static String shortText(Draw d) {
        String text = text(d);
        return text.length() > 80 ? "long" : text;
    }

    private static CharSequence badText(Draw d) {
        return orNull(d, new StringBuilder(shortText(d)).append(d.oneIn(8) ? d.pick("\ud800", "\udc00a", "\u20ac") : ""));
    }

    private static OpenOption[] options(Draw d) {
        return d.oneIn(2) ? new OpenOption[0] : new OpenOption[] {d.pick(StandardOpenOption.APPEND, StandardOpenOption.WRITE)};
    }

    private static String name(Draw d) {
        return d.pick("", "a", "b/c", "/d", "..", "e/");
    }

    private static FileVisitOption[] visitOptions(Draw d) {
        return orNull(d, d.oneIn(2) ? new FileVisitOption[0] : new FileVisitOption[] {orNull(d, FileVisitOption.FOLLOW_LINKS)});
    }

    private static Path start(Draw d) throws IOException {
        return orNull(d, tree().resolve(d.pick("", "a", "a/one", "empty", "links", "links/toA", "links/broken", "loop", "gone")));
    }

    private static Path tree() throws IOException {
        Path tree = ROOT.resolve("tree");
        if (!Files.exists(tree)) {
            for (String directory : new String[] {"a/b/c", "empty", "links", "loop/inner"}) {
                Files.createDirectories(tree.resolve(directory));
            }
            for (String file : new String[] {"top", "a/one", "a/b/two", "a/b/c/three"}) {
                Files.createFile(tree.resolve(file));
            }
            Files.createSymbolicLink(tree.resolve("links/toA"), tree.resolve("a"));
            Files.createSymbolicLink(tree.resolve("links/broken"), tree.resolve("gone"));
            Files.createSymbolicLink(tree.resolve("loop/inner/back"), tree.resolve("loop"));
        }
        return tree;
    }

    private static Path archive(Draw d) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("entry"));
            zip.write(new byte[d.between(0, 9)]);
        }
        return orNull(d, d.oneIn(5) ? tree() : file("archive.zip", bytes.toByteArray()));
    }

    private static final class Matcher implements BiPredicate<Path, BasicFileAttributes> {
        final boolean directories;

        Matcher(boolean directories) {
            this.directories = directories;
        }

        @Override
        public boolean test(Path path, BasicFileAttributes attributes) {
            return attributes.isDirectory() == directories;
        }

        @Override
        public String toString() {
            return directories ? "directories" : "others";
        }
    }

    private static final class Loader extends ClassLoader {
        @Override
        public String toString() {
            return "loader";
        }
    }

    private static final class Lock extends FileLock {
        boolean released;

        Lock() throws IOException {
            super(closedChannel(), 0, 1, false);
        }

        static FileChannel closedChannel() throws IOException {
            try (FileChannel channel = FileChannel.open(file("lock", new byte[0]))) {
                return channel;
            }
        }

        @Override
        public boolean isValid() {
            return !released;
        }

        @Override
        public void release() {
            released = true;
        }
    }
}
