package desugar.runtime.net.http;

import desugar.runtime.util.concurrent.Flow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Writes a body to a file. */
final class FileSubscriber extends ResponseBody<Path> {
    private final Path file;
    private final OpenOption[] options;
    private FileChannel out;

    FileSubscriber(Path file, OpenOption[] options) {
        this.file = file;
        this.options = options;
    }

    static OpenOption[] checked(OpenOption[] options) {
        OpenOption[] copy = options.clone();
        for (OpenOption option : copy) {
            if (Objects.requireNonNull(option) == StandardOpenOption.READ || option == StandardOpenOption.DELETE_ON_CLOSE) {
                throw new IllegalArgumentException("invalid openOptions: " + Arrays.toString(copy));
            }
        }
        return copy;
    }

    static HttpResponse.BodyHandler<Path> downloadingTo(Path directory, OpenOption[] openOptions) {
        Objects.requireNonNull(directory);
        OpenOption[] options = checked(openOptions);
        String problem = directory.getFileSystem() != FileSystems.getDefault() ? "invalid path: "
                : Files.notExists(directory) ? "non-existent directory: "
                : !Files.isDirectory(directory) ? "not a directory: "
                : !Files.isWritable(directory) ? "non-writable directory: " : null;
        if (problem != null) {
            throw new IllegalArgumentException(problem + directory);
        }
        return info -> {
            Path file = directory.resolve(fileNameIn(info));
            if (!file.startsWith(directory)) {
                throw refusal(info, "Resulting file, " + file + ", outside of given directory");
            }
            return new FileSubscriber(file, options);
        };
    }

    /** The server chooses the name, so only its last part counts. */
    private static String fileNameIn(HttpResponse.ResponseInfo info) {
        String disposition = info.headers().firstValue("Content-Disposition").orElseThrow(() -> refusal(info, "No Content-Disposition header"));
        if (!disposition.regionMatches(true, 0, "attachment;", 0, "attachment;".length())) {
            throw refusal(info, "Unknown Content-Disposition type");
        }
        String written = Syntax.parameter(Syntax.split(disposition, ';'), "filename");
        if (written == null) {
            throw refusal(info, "Bad Content-Disposition filename parameter");
        }
        String name = Syntax.unquote(written);
        if (name.equals(written) && (name.contains("\"") || name.contains(" "))) {
            throw refusal(info, "Badly quoted Content-Disposition filename parameter");
        }
        name = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1).trim();
        if (name.isEmpty() || name.equals(".") || name.equals("..") || name.equals("~") || name.equals("|")) {
            throw refusal(info, "Prohibited Content-Disposition filename parameter:" + name);
        }
        return name;
    }

    private static UncheckedIOException refusal(HttpResponse.ResponseInfo info, String problem) {
        return new UncheckedIOException(new IOException(problem + " in response [" + info.statusCode() + ", " + info.headers() + "]"));
    }

    @Override
    void start(Flow.Subscription first) {
        try {
            out = FileChannel.open(file, options);
        } catch (IOException e) {
            abandon(e);
            return;
        }
        first.request(1);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        try {
            for (ByteBuffer buffer : buffers) {
                while (buffer.hasRemaining()) {
                    out.write(buffer);
                }
            }
        } catch (IOException e) {
            abandon(e);
            return;
        }
        subscription().request(1);
    }

    private void abandon(IOException failure) {
        onError(failure);
        subscription().cancel();
    }

    @Override
    public void onError(Throwable failure) {
        Objects.requireNonNull(failure);
        try {
            close();
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
        super.onError(failure);
    }

    @Override
    public void onComplete() {
        try {
            close();
            body.complete(file);
        } catch (IOException e) {
            super.onError(e);
        }
    }

    private void close() throws IOException {
        if (out != null) {
            out.close();
        }
    }
}
