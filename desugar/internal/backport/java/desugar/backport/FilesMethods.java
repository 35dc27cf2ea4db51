package desugar.backport;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnmappableCharacterException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.attribute.FileTime;
import java.nio.file.spi.FileSystemProvider;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

@Backports(Files.class)
final class FilesMethods {
    private static final int CHUNK = 8192;

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return Files.newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return Files.newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return Files.readAllLines(path, StandardCharsets.UTF_8);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options) throws IOException {
        return Files.write(path, lines, StandardCharsets.UTF_8, options);
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        return charset.newDecoder().decode(ByteBuffer.wrap(Files.readAllBytes(path))).toString();
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options) throws IOException {
        Objects.requireNonNull(path);
        return Files.write(path, encoded(text.toString(), charset), options);
    }

    private static byte[] encoded(String text, Charset charset) throws CharacterCodingException {
        try {
            ByteBuffer buffer = charset.newEncoder().encode(CharBuffer.wrap(text.toCharArray()));
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(bytes);
            return bytes;
        } catch (CharacterCodingException e) {
            // For these two the JDK reports every failure alike, even half a surrogate pair.
            throw charset.name().equals("UTF-8") || charset.name().equals("ISO-8859-1") ? new UnmappableCharacterException(1) : e;
        }
    }

    public static long mismatch(Path first, Path second) throws IOException {
        if (Files.isSameFile(first, second)) {
            return -1;
        }
        try (InputStream left = Files.newInputStream(first); InputStream right = Files.newInputStream(second)) {
            byte[] a = new byte[CHUNK];
            byte[] b = new byte[CHUNK];
            for (long start = 0; ; start += CHUNK) {
                int aLength = left.readNBytes(a, 0, CHUNK);
                int bLength = right.readNBytes(b, 0, CHUNK);
                int index = ByteBuffer.wrap(a, 0, aLength).mismatch(ByteBuffer.wrap(b, 0, bLength));
                if (index >= 0) {
                    return start + index;
                }
                if (aLength < CHUNK) {
                    return -1;
                }
            }
        }
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, StandardCharsets.UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader reader = Files.newBufferedReader(path, charset);
        return reader.lines().onClose(OpenStreams.closerOf(reader));
    }
}

@Backports(Path.class)
final class PathMethods {
    public static Path of(String first, String... more) {
        return Paths.get(first, more);
    }

    public static Path of(URI uri) {
        return Paths.get(uri);
    }

    public static Path resolve(Path self, String first, String... more) {
        Path path = self.resolve(first);
        for (String part : more) {
            path = path.resolve(part);
        }
        return path;
    }

    public static Path resolve(Path self, Path first, Path... more) {
        Path path = self.resolve(first);
        for (Path part : more) {
            path = path.resolve(part);
        }
        return path;
    }
}

@Backports(FileSystems.class)
final class FileSystemsMethods {
    public static FileSystem newFileSystem(Path path) throws IOException {
        return FileSystems.newFileSystem(path, (ClassLoader) null);
    }

    public static FileSystem newFileSystem(Path path, Map<String, ?> environment) throws IOException {
        return newFileSystem(path, environment, null);
    }

    public static FileSystem newFileSystem(Path path, Map<String, ?> environment, ClassLoader loader) throws IOException {
        Objects.requireNonNull(path);
        FileSystem opened = open(FileSystemProvider.installedProviders(), path, environment);
        if (opened == null && loader != null) {
            opened = open(ServiceLoader.load(FileSystemProvider.class, loader), path, environment);
        }
        if (opened == null) {
            throw new ProviderNotFoundException("Provider not found");
        }
        return opened;
    }

    private static FileSystem open(Iterable<FileSystemProvider> providers, Path path, Map<String, ?> environment) throws IOException {
        for (FileSystemProvider provider : providers) {
            try {
                return provider.newFileSystem(path, environment);
            } catch (UnsupportedOperationException notItsFormat) {
                continue;
            }
        }
        return null;
    }
}

/** Java 7's FileTime is a long in some unit, so both directions use the finest unit that does not overflow. */
@Backports(FileTime.class)
final class FileTimeMethods {
    private static final long BILLION = 1000000000;

    public static Instant toInstant(FileTime self) {
        long perSecond = BILLION;
        for (TimeUnit unit : new TimeUnit[] {TimeUnit.NANOSECONDS, TimeUnit.MICROSECONDS, TimeUnit.MILLISECONDS}) {
            long count = self.to(unit);
            boolean saturated = count == Long.MIN_VALUE || count == Long.MAX_VALUE;
            if (!saturated || self.to(TimeUnit.SECONDS) == count / perSecond && self.equals(FileTime.from(count, unit))) {
                return Instant.ofEpochSecond(count / perSecond, unit.toNanos(count % perSecond));
            }
            perSecond /= 1000;
        }
        long seconds = self.to(TimeUnit.SECONDS);
        if (seconds <= Instant.MIN.getEpochSecond()) {
            return Instant.MIN;
        }
        return seconds >= Instant.MAX.getEpochSecond() ? Instant.MAX : Instant.ofEpochSecond(seconds);
    }

    public static FileTime from(Instant instant) {
        long seconds = Objects.requireNonNull(instant, "instant").getEpochSecond();
        long perSecond = BILLION;
        for (TimeUnit unit : new TimeUnit[] {TimeUnit.NANOSECONDS, TimeUnit.MICROSECONDS, TimeUnit.MILLISECONDS}) {
            if (Math.abs(seconds) < Long.MAX_VALUE / perSecond) {
                return FileTime.from(seconds * perSecond + instant.getNano() / (BILLION / perSecond), unit);
            }
            perSecond /= 1000;
        }
        return FileTime.from(seconds, TimeUnit.SECONDS);
    }
}
