package zip_paths;

import java.io.IOException;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;

/** The names of the directories that are found in a zip file. */
public class Main {
    static void print(Stream<Path> paths) {
        try (paths) {
            System.out.println(paths.map(p -> p + " " + p.getFileName() + " " + Files.isDirectory(p)).sorted().toList());
        }
    }

    static void print(DirectoryStream<Path> paths) throws IOException {
        try (paths) {
            print(StreamSupport.stream(paths.spliterator(), false));
        }
    }

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("paths", ".zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("top/", "top/listed/", "top/listed/file", "top/implied/deep/file", "top/last")) {
                out.putNextEntry(new ZipEntry(name));
            }
        }
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path top = zip.getPath("/top/");
            print(Files.list(top));
            print(Files.walk(zip.getPath("/")));
            print(Files.walk(top, 1));
            print(Files.find(top, 9, (path, attributes) -> path.toString().endsWith("ed")));
            print(Files.newDirectoryStream(top));
            print(Files.newDirectoryStream(top, "l*"));
            print(Files.newDirectoryStream(top, path -> path.toString().endsWith("ed")));
            List<Path> seen = new ArrayList<>();
            var visitor = new SimpleFileVisitor<Path>() {
                @Override
                public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                    seen.add(directory);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path found, BasicFileAttributes attributes) {
                    return preVisitDirectory(found, attributes);
                }
            };
            Files.walkFileTree(top, visitor);
            Files.walkFileTree(top, Set.of(), 1, visitor);
            print(seen.stream());
        } finally {
            Files.delete(file);
        }
    }
}
