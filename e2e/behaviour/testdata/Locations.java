import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Uses paths in the directory that it is given. */
public class Locations {
    public static void main(String[] args) throws Exception {
        for (String base : List.of("a/./b", "a/../b", "a", ".", "a/..", "", "/a/b/..")) {
            for (String other : List.of("a/c", "./a", "a/../c", "", "/a")) {
                Show.show(base + " to " + other, () -> Path.of(base).relativize(Path.of(other)));
            }
        }
        Path dir = Files.createTempDirectory(Path.of(args[0]), "real");
        Path link = Files.createSymbolicLink(dir.resolve("link"), dir);
        Show.show("link", () -> Files.createDirectories(link).getFileName());
        Show.show("file", () -> Files.createDirectories(Files.createFile(dir.resolve("file"))));
        Show.show("matcher", () -> FileSystems.getDefault().getPathMatcher("regex:a\\hb").matches(Path.of("a b")));
    }
}
