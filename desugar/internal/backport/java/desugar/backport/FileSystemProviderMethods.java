package desugar.backport;

import java.io.IOException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.spi.FileSystemProvider;

@Backports(FileSystemProvider.class)
final class FileSystemProviderMethods {
    public static boolean exists(FileSystemProvider self, Path path, LinkOption... options) {
        try {
            if (options.length == 0) {
                self.checkAccess(path);
            } else {
                self.readAttributes(path, BasicFileAttributes.class, options);
            }
            return true;
        } catch (IOException absentOrHidden) {
            return false;
        }
    }

    public static <A extends BasicFileAttributes> A readAttributesIfExists(FileSystemProvider self, Path path, Class<A> type, LinkOption... options) throws IOException {
        try {
            return self.readAttributes(path, type, options);
        } catch (NoSuchFileException absent) {
            return null;
        }
    }
}
