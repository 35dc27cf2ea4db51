package desugar.backport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

@Backports(Files.class)
final class DirectoryMethods {
    public static Stream<Path> list(Path directory) throws IOException {
        Listing listing = new Listing(directory, null, null);
        return StreamSupport.stream(listing, false).onClose(OpenStreams.closerOf(listing.stream));
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE, options);
    }

    public static Stream<Path> walk(Path start, int maxDepth, FileVisitOption... options) throws IOException {
        return entries(start, maxDepth, options).map(entry -> (Path) entry[0]);
    }

    public static Stream<Path> find(Path start, int maxDepth, BiPredicate<Path, BasicFileAttributes> matcher, FileVisitOption... options)
            throws IOException {
        return entries(start, maxDepth, options)
                .filter(entry -> matcher.test((Path) entry[0], (BasicFileAttributes) entry[1]))
                .map(entry -> (Path) entry[0]);
    }

    private static Stream<Object[]> entries(Path start, int maxDepth, FileVisitOption[] options) throws IOException {
        boolean followsLinks = false;
        for (FileVisitOption option : options) {
            followsLinks |= option.equals(FileVisitOption.FOLLOW_LINKS);
        }
        if (maxDepth < 0) {
            throw new IllegalArgumentException("'maxDepth' is negative");
        }
        Walk walk = new Walk(start, maxDepth, followsLinks);
        return StreamSupport.stream(walk, false).onClose(walk);
    }

    /** An open directory. In a walk it is also a link in the chain of ancestors. */
    static final class Listing extends Spliterators.AbstractSpliterator<Path> {
        final Path directory;
        final Object fileKey;
        final Listing parent;
        final int depth;
        final DirectoryStream<Path> stream;
        private final Iterator<Path> children;

        Listing(Path directory, Object fileKey, Listing parent) throws IOException {
            super(Long.MAX_VALUE, DISTINCT);
            this.directory = directory;
            this.fileKey = fileKey;
            this.parent = parent;
            depth = parent == null ? 1 : parent.depth + 1;
            stream = Files.newDirectoryStream(directory);
            children = stream.iterator();
        }

        Path next() {
            try {
                return children.hasNext() ? children.next() : null;
            } catch (DirectoryIteratorException e) {
                throw new UncheckedIOException(e.getCause());
            }
        }

        @Override
        public boolean tryAdvance(Consumer<? super Path> action) {
            Objects.requireNonNull(action);
            Path child = next();
            if (child != null) {
                action.accept(child);
            }
            return child != null;
        }
    }

    /** Gives pairs of a path and its attributes, each directory before its content. Running it closes it. */
    static final class Walk extends Spliterators.AbstractSpliterator<Object[]> implements Runnable {
        private final int maxDepth;
        private final boolean followsLinks;
        private Listing innermost;
        private Object[] pending;
        private boolean closed;

        Walk(Path start, int maxDepth, boolean followsLinks) throws IOException {
            super(Long.MAX_VALUE, DISTINCT);
            this.maxDepth = maxDepth;
            this.followsLinks = followsLinks;
            pending = enter(start);
        }

        @Override
        public boolean tryAdvance(Consumer<? super Object[]> action) {
            if (closed) {
                throw new IllegalStateException();
            }
            Object[] entry = pending;
            pending = null;
            while (entry == null && innermost != null) {
                try {
                    Path child = innermost.next();
                    if (child == null) {
                        leave();
                    } else {
                        entry = enter(child);
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                } catch (SecurityException hiddenFromTheCaller) {
                    continue;
                }
            }
            if (entry != null) {
                action.accept(entry);
            }
            return entry != null;
        }

        private Object[] enter(Path path) throws IOException {
            BasicFileAttributes attributes = attributesOf(path);
            if (attributes.isDirectory() && (innermost == null ? 0 : innermost.depth) < maxDepth) {
                Object key = attributes.fileKey();
                for (Listing open = innermost; followsLinks && open != null; open = open.parent) {
                    if (key != null && open.fileKey != null ? key.equals(open.fileKey) : Files.isSameFile(path, open.directory)) {
                        throw new FileSystemLoopException(path.toString());
                    }
                }
                innermost = new Listing(path, key, innermost);
            }
            return new Object[] {path, attributes};
        }

        private BasicFileAttributes attributesOf(Path path) throws IOException {
            try {
                if (followsLinks) {
                    return Files.readAttributes(path, BasicFileAttributes.class);
                }
            } catch (IOException brokenLink) {
                // The link itself is the entry.
            }
            return Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        }

        private void leave() {
            try {
                innermost.stream.close();
            } catch (IOException ignored) {
                // Nothing was written, so nothing is lost.
            }
            innermost = innermost.parent;
        }

        @Override
        public void run() {
            closed = true;
            while (innermost != null) {
                leave();
            }
        }
    }
}
