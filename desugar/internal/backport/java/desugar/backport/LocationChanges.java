package desugar.backport;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;

@Backports
final class LocationChanges {
    /** An older JDK runs the host and a relative path together if the base has no path. */
    @Changed(in = 19, of = URI.class)
    public static URI resolve(URI self, URI other) {
        boolean isRelative = other.getScheme() == null && other.getRawAuthority() == null && other.getRawPath().length() > 0;
        return (isRelative && self.getRawAuthority() != null && self.getRawPath().length() == 0 ? self.resolve("/") : self).resolve(other);
    }

    @Changed(in = 19, of = URI.class)
    public static URI resolve(URI self, String other) {
        return resolve(self, URI.create(other));
    }

    /** An older JDK takes "." and ".." for names. */
    @Changed(in = 11, of = Path.class)
    public static Path relativize(Path self, Path other) {
        if (self.getFileSystem() != FileSystems.getDefault() || self.toString().length() == 0) {
            return self.relativize(other);
        }
        Path base = self.normalize();
        return base.toString().length() == 0 && !other.isAbsolute() ? other.normalize() : base.relativize(other.normalize());
    }

    /** A symbolic link to a directory will do. */
    @Changed(in = 19, of = Files.class)
    public static Path createDirectories(Path path, FileAttribute<?>[] attributes) throws IOException {
        try {
            return Files.createDirectories(path, attributes);
        } catch (FileAlreadyExistsException e) {
            if (!Files.isDirectory(path)) {
                throw e;
            }
            return path;
        }
    }
}
