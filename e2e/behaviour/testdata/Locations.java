import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
        for (File file : List.of(new File(""), new File("absent"))) {
            Show.show("kind", () -> file.exists() + " " + file.isDirectory() + " " + file.isFile() + " " + file.isHidden());
            Show.show("rights", () -> file.canRead() + " " + file.canExecute());
            Show.show("sizes", () -> (file.lastModified() > 0) + " " + (file.getTotalSpace() > 0));
            Show.show("all", () -> file.list().length == file.listFiles().length);
            Show.show("names", () -> Arrays.toString(file.list((parent, name) -> parent == file && name.equals("testdata"))));
            Show.show("files", () -> Arrays.toString(file.listFiles(child -> child.getPath().equals("testdata"))));
        }
        Show.show("matcher", () -> FileSystems.getDefault().getPathMatcher("regex:a\\hb").matches(Path.of("a b")));
    }
}
