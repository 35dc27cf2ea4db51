package desugar.backport;

import desugar.runtime.net.NewerSocketOption;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.util.Set;

@Backports(StandardSocketOptions.class)
final class StandardOptions {
    public static SocketOption<Boolean> SO_REUSEPORT() {
        return NewerSocketOption.of("java.net.StandardSocketOptions", "SO_REUSEPORT", Boolean.class);
    }
}

@Backports(jdk.net.ExtendedSocketOptions.class)
final class ExtendedOptions {
    private static final String OWNER = "jdk.net.ExtendedSocketOptions";

    public static SocketOption<Boolean> TCP_QUICKACK() {
        return NewerSocketOption.of(OWNER, "TCP_QUICKACK", Boolean.class);
    }

    public static SocketOption<Integer> TCP_KEEPIDLE() {
        return NewerSocketOption.of(OWNER, "TCP_KEEPIDLE", Integer.class);
    }

    public static SocketOption<Integer> TCP_KEEPINTERVAL() {
        return NewerSocketOption.of(OWNER, "TCP_KEEPINTERVAL", Integer.class);
    }

    public static SocketOption<Integer> TCP_KEEPCOUNT() {
        return NewerSocketOption.of(OWNER, "TCP_KEEPCOUNT", Integer.class);
    }

    public static SocketOption<Integer> SO_INCOMING_NAPI_ID() {
        return NewerSocketOption.of(OWNER, "SO_INCOMING_NAPI_ID", Integer.class);
    }

    public static SocketOption<Boolean> IP_DONTFRAGMENT() {
        return NewerSocketOption.of(OWNER, "IP_DONTFRAGMENT", Boolean.class);
    }
}

@Backports({Socket.class, ServerSocket.class, DatagramSocket.class})
final class SocketOptionMethods {
    public static <T> Socket setOption(Socket self, SocketOption<T> option, T value) throws IOException {
        new OptionsOfSocket.Client(self).set(option, value);
        return self;
    }

    public static <T> T getOption(Socket self, SocketOption<T> option) throws IOException {
        return new OptionsOfSocket.Client(self).get(option);
    }

    public static Set<SocketOption<?>> supportedOptions(Socket self) {
        return new OptionsOfSocket.Client(self).supported();
    }

    public static <T> ServerSocket setOption(ServerSocket self, SocketOption<T> option, T value) throws IOException {
        new OptionsOfSocket.Server(self).set(option, value);
        return self;
    }

    public static <T> T getOption(ServerSocket self, SocketOption<T> option) throws IOException {
        return new OptionsOfSocket.Server(self).get(option);
    }

    public static Set<SocketOption<?>> supportedOptions(ServerSocket self) {
        return new OptionsOfSocket.Server(self).supported();
    }

    public static <T> DatagramSocket setOption(DatagramSocket self, SocketOption<T> option, T value) throws IOException {
        new OptionsOfSocket.Datagram(self).set(option, value);
        return self;
    }

    public static <T> T getOption(DatagramSocket self, SocketOption<T> option) throws IOException {
        return new OptionsOfSocket.Datagram(self).get(option);
    }

    public static Set<SocketOption<?>> supportedOptions(DatagramSocket self) {
        return new OptionsOfSocket.Datagram(self).supported();
    }
}
