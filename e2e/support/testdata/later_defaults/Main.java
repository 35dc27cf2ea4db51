package later_defaults;

import java.net.URI;
import java.net.URLConnection;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Iterator;
import java.util.NoSuchElementException;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;

public class Main {
    /** It implements only what Java 25 demands. */
    record Wrapped(Path path) implements Path {
        public FileSystem getFileSystem() { return path.getFileSystem(); }
        public boolean isAbsolute() { return path.isAbsolute(); }
        public Path getRoot() { return path.getRoot(); }
        public Path getFileName() { return path.getFileName(); }
        public Path getParent() { return path.getParent(); }
        public int getNameCount() { return path.getNameCount(); }
        public Path getName(int index) { return path.getName(index); }
        public Path subpath(int from, int to) { return path.subpath(from, to); }
        public boolean startsWith(Path other) { return path.startsWith(other); }
        public boolean endsWith(Path other) { return path.endsWith(other); }
        public Path normalize() { return path.normalize(); }
        public Path resolve(Path other) { return path.resolve(other); }
        public Path relativize(Path other) { return path.relativize(other); }
        public URI toUri() { return path.toUri(); }
        public Path toAbsolutePath() { return path.toAbsolutePath(); }
        public Path toRealPath(LinkOption... options) { return path; }
        public int compareTo(Path other) { return path.compareTo(other); }
        public String toString() { return path.toString(); }

        public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
            System.out.println(events.length + " events, " + modifiers.length + " modifiers");
            return null;
        }
    }

    @Deprecated
    static class Old {
    }

    static String describe(HandshakeStatus status) {
        switch (status) {
            case NEED_UNWRAP:
            case NEED_UNWRAP_AGAIN:
                return "read";
            default:
                return "other";
        }
    }

    public static void main(String[] args) throws Exception {
        for (Path path : new Path[] {new Wrapped(Path.of("a", "b")), new Wrapped(Path.of("a"))}) {
            System.out.println(path.startsWith("a") + " " + path.endsWith("a") + " " + path.resolve("c") + " " + path.resolveSibling("d") + " " + path.toFile());
            path.register(null);
            Iterator<Path> names = path.iterator();
            names.forEachRemaining(System.out::println);
            try {
                names.next();
            } catch (NoSuchElementException e) {
                System.out.println("no more");
            }
        }
        System.out.println(describe(HandshakeStatus.NEED_UNWRAP) + " " + describe(HandshakeStatus.FINISHED));
        Deprecated deprecated = Old.class.getAnnotation(Deprecated.class);
        System.out.println(deprecated.forRemoval() + " '" + deprecated.since() + "'");
        for (boolean useCaches : new boolean[] {false, true}) {
            URLConnection.setDefaultUseCaches("JAR", useCaches);
            boolean ofConnection = Main.class.getResource("Main.class").openConnection().getUseCaches();
            System.out.println(URLConnection.getDefaultUseCaches("jar") + " " + URLConnection.getDefaultUseCaches("http") + " " + ofConnection);
        }
    }
}
