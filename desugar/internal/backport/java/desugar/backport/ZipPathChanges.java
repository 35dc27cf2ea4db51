package desugar.backport;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A directory that is found in a zip file has no slash at the end of its name. Frameworks that scan their own jars go by those names. */
@Backports
@Changed(in = 11, of = Files.class, onAndroid = 0, downTo = 8)
final class ZipPathChanges {
    public static Stream<Path> list(Path directory) throws IOException {
        return ZipPaths.trimmed(directory, Files.list(directory));
    }

    public static Stream<Path> walk(Path start, FileVisitOption[] options) throws IOException {
        return ZipPaths.trimmed(start, Files.walk(start, options));
    }

    public static Stream<Path> walk(Path start, int maxDepth, FileVisitOption[] options) throws IOException {
        return ZipPaths.trimmed(start, Files.walk(start, maxDepth, options));
    }

    public static Stream<Path> find(Path start, int maxDepth, BiPredicate<Path, BasicFileAttributes> matcher, FileVisitOption[] options) throws IOException {
        return ZipPaths.trimmed(start, Files.find(start, maxDepth, ZipPaths.keepsSlashes(start) ? new ZipPaths.Matcher(matcher) : matcher, options));
    }

    public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor) throws IOException {
        return Files.walkFileTree(start, ZipPaths.keepsSlashes(start) ? new ZipPaths.Visitor(visitor) : visitor);
    }

    public static Path walkFileTree(Path start, Set<FileVisitOption> options, int maxDepth, FileVisitor<? super Path> visitor) throws IOException {
        return Files.walkFileTree(start, options, maxDepth, ZipPaths.keepsSlashes(start) ? new ZipPaths.Visitor(visitor) : visitor);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory) throws IOException {
        return ZipPaths.keepsSlashes(directory) ? new ZipPaths.Listing(directory, null, null) : Files.newDirectoryStream(directory);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, String glob) throws IOException {
        return ZipPaths.keepsSlashes(directory) ? new ZipPaths.Listing(directory, directory.getFileSystem().getPathMatcher("glob:".concat(glob)), null)
                : Files.newDirectoryStream(directory, glob);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path directory, DirectoryStream.Filter<? super Path> filter) throws IOException {
        return ZipPaths.keepsSlashes(directory) ? new ZipPaths.Listing(directory, null, filter) : Files.newDirectoryStream(directory, filter);
    }
}
