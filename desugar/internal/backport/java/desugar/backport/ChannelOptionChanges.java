package desugar.backport;

import java.io.IOException;
import java.net.SocketOption;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Set;

/** The JVM's channels take SO_REUSEPORT and the newer options of TCP. */
@Backports
@Changed(in = 9, onAndroid = 0, of = {
    NetworkChannel.class, SocketChannel.class, ServerSocketChannel.class, DatagramChannel.class,
    AsynchronousSocketChannel.class, AsynchronousServerSocketChannel.class,
})
final class ChannelOptionChanges {
    public static <T> T getOption(NetworkChannel self, SocketOption<T> option) throws IOException {
        return NewerOptions.get(self, option);
    }

    public static Set<SocketOption<?>> supportedOptions(NetworkChannel self) {
        return NewerOptions.isOfJvm(self) ? NewerOptions.addedTo(self.supportedOptions(), !(self instanceof DatagramChannel)) : self.supportedOptions();
    }

    @Changed(of = NetworkChannel.class)
    public static <T> NetworkChannel setOption(NetworkChannel self, SocketOption<T> option, T value) throws IOException {
        return NewerOptions.set(self, option, value);
    }

    @Changed(of = SocketChannel.class)
    public static <T> SocketChannel setOption(SocketChannel self, SocketOption<T> option, T value) throws IOException {
        return (SocketChannel) NewerOptions.set(self, option, value);
    }

    @Changed(of = ServerSocketChannel.class)
    public static <T> ServerSocketChannel setOption(ServerSocketChannel self, SocketOption<T> option, T value) throws IOException {
        return (ServerSocketChannel) NewerOptions.set(self, option, value);
    }

    @Changed(of = DatagramChannel.class)
    public static <T> DatagramChannel setOption(DatagramChannel self, SocketOption<T> option, T value) throws IOException {
        return (DatagramChannel) NewerOptions.set(self, option, value);
    }

    @Changed(of = AsynchronousSocketChannel.class)
    public static <T> AsynchronousSocketChannel setOption(AsynchronousSocketChannel self, SocketOption<T> option, T value) throws IOException {
        return (AsynchronousSocketChannel) NewerOptions.set(self, option, value);
    }

    @Changed(of = AsynchronousServerSocketChannel.class)
    public static <T> AsynchronousServerSocketChannel setOption(AsynchronousServerSocketChannel self, SocketOption<T> option, T value) throws IOException {
        return (AsynchronousServerSocketChannel) NewerOptions.set(self, option, value);
    }
}
