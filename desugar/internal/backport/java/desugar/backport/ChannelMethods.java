package desugar.backport;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.channels.Channel;
import java.nio.channels.Channels;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.Charset;

@Backports(Channels.class)
final class ChannelsMethods {
    public static Reader newReader(ReadableByteChannel channel, Charset charset) {
        return Channels.newReader(channel, charset.newDecoder(), -1);
    }

    public static Writer newWriter(WritableByteChannel channel, Charset charset) {
        return Channels.newWriter(channel, charset.newEncoder(), -1);
    }
}

@Backports(FileLock.class)
final class FileLockMethods {
    public static void close(FileLock self) throws IOException {
        self.release();
    }

    public static Channel acquiredBy(FileLock self) {
        return self.channel();
    }
}
