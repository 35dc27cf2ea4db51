package desugar.backport;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.Objects;

/** These methods are abstract before Java 9. They serve a class that implements Path and leaves them to their defaults. */
@Backports(Path.class)
final class PathDefaults {
    public static boolean startsWith(Path self, String other) {
        return self.startsWith(self.getFileSystem().getPath(other));
    }

    public static boolean endsWith(Path self, String other) {
        return self.endsWith(self.getFileSystem().getPath(other));
    }

    public static Path resolve(Path self, String other) {
        return self.resolve(self.getFileSystem().getPath(other));
    }

    public static Path resolveSibling(Path self, Path other) {
        Objects.requireNonNull(other);
        Path parent = self.getParent();
        return parent == null ? other : parent.resolve(other);
    }

    public static Path resolveSibling(Path self, String other) {
        return self.resolveSibling(self.getFileSystem().getPath(other));
    }

    public static File toFile(Path self) {
        if (self.getFileSystem() != FileSystems.getDefault()) {
            throw new UnsupportedOperationException("Path not associated with default file system.");
        }
        return new File(self.toString());
    }

    public static WatchKey register(Path self, WatchService watcher, WatchEvent.Kind<?>... events) throws IOException {
        return self.register(watcher, events, new WatchEvent.Modifier[0]);
    }

    public static Iterator<Path> iterator(Path self) {
        return new Names(self).iterator();
    }

    static final class Names extends AbstractList<Path> {
        private final Path path;

        Names(Path path) {
            this.path = path;
        }

        /** A path throws another exception past its end, and the iterator knows only this one. */
        @Override
        public Path get(int index) {
            return path.getName(Objects.checkIndex(index, size()));
        }

        @Override
        public int size() {
            return path.getNameCount();
        }
    }
}
