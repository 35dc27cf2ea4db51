package desugar.backport;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** Java 8's zip file system ends the path of each directory that it lists with a slash. This takes the slash off. */
final class ZipPaths implements Function<Path, Path> {
    static boolean keepsSlashes(Path path) {
        return path != null && path.getClass().getName().equals("com.sun.nio.zipfs.ZipPath");
    }

    static Path trimmed(Path path) {
        String text = path.toString();
        return text.length() > 1 && text.endsWith("/") ? path.getFileSystem().getPath(text.substring(0, text.length() - 1)) : path;
    }

    static Stream<Path> trimmed(Path start, Stream<Path> found) {
        return keepsSlashes(start) ? found.map(new ZipPaths()) : found;
    }

    @Override
    public Path apply(Path path) {
        return trimmed(path);
    }

    static final class Matcher implements BiPredicate<Path, BasicFileAttributes> {
        private final BiPredicate<Path, BasicFileAttributes> matcher;

        Matcher(BiPredicate<Path, BasicFileAttributes> matcher) {
            this.matcher = matcher;
        }

        @Override
        public boolean test(Path path, BasicFileAttributes attributes) {
            return matcher.test(trimmed(path), attributes);
        }
    }

    static final class Visitor implements FileVisitor<Path> {
        private final FileVisitor<? super Path> visitor;

        Visitor(FileVisitor<? super Path> visitor) {
            this.visitor = Objects.requireNonNull(visitor);
        }

        @Override
        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) throws IOException {
            return visitor.preVisitDirectory(trimmed(directory), attributes);
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            return visitor.visitFile(trimmed(file), attributes);
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            return visitor.visitFileFailed(trimmed(file), failure);
        }

        @Override
        public FileVisitResult postVisitDirectory(Path directory, IOException failure) throws IOException {
            return visitor.postVisitDirectory(trimmed(directory), failure);
        }
    }

    /** It is its own iterator, since a directory stream gives only one. The pattern for names and the filter may be null. */
    static final class Listing implements DirectoryStream<Path>, DirectoryStream.Filter<Path>, Iterator<Path> {
        private final PathMatcher names;
        private final DirectoryStream.Filter<? super Path> filter;
        private final DirectoryStream<Path> stream;
        private Iterator<Path> entries;

        Listing(Path directory, PathMatcher names, DirectoryStream.Filter<? super Path> filter) throws IOException {
            this.names = names;
            this.filter = filter;
            stream = Files.newDirectoryStream(directory, this);
        }

        @Override
        public boolean accept(Path entry) throws IOException {
            Path path = trimmed(entry);
            return (names == null || names.matches(path.getFileName())) && (filter == null || filter.accept(path));
        }

        @Override
        public Iterator<Path> iterator() {
            entries = stream.iterator();
            return this;
        }

        @Override
        public boolean hasNext() {
            return entries.hasNext();
        }

        @Override
        public Path next() {
            return trimmed(entries.next());
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
