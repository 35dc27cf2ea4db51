package socketoptions;

import static java.net.StandardSocketOptions.*;
import static jdk.net.ExtendedSocketOptions.*;

import java.net.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;

public class Main {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    interface Setter { Object set(SocketOption<Object> option, Object value) throws Exception; }

    interface Getter { Object get(SocketOption<Object> option) throws Exception; }

    public static void main(String[] args) throws Exception {
        try (var socket = new Socket(); var server = new ServerSocket(); var datagram = new DatagramSocket(null);
                var channel = SocketChannel.open(StandardProtocolFamily.INET); var listener = ServerSocketChannel.open(StandardProtocolFamily.INET)) {
            exercise(socket.supportedOptions(), socket::setOption, socket::getOption);
            exercise(server.supportedOptions(), server::setOption, server::getOption);
            exercise(datagram.supportedOptions(), datagram::setOption, datagram::getOption);
            exercise(channel.supportedOptions(), channel::setOption, channel::getOption);
            System.out.println(socket.getTcpNoDelay() + " " + socket.getSoLinger() + " " + server.getReuseAddress() + " " + datagram.getBroadcast());
            show(() -> listener.setOption(SO_REUSEPORT, true).getOption(SO_REUSEPORT));
            show(() -> SocketChannel.open((ProtocolFamily) () -> "other"));
            socket.close();
            channel.close();
            show(() -> socket.getOption(SO_KEEPALIVE));
            show(() -> channel.getOption(SO_REUSEPORT));
        }
        try (var first = new ServerSocket(); var second = ServerSocketChannel.open(); var third = new ServerSocket()) {
            first.setOption(SO_REUSEPORT, true).bind(new InetSocketAddress(LOOPBACK, 0));
            show(() -> second.setOption(SO_REUSEPORT, true).bind(first.getLocalSocketAddress()).isOpen());
            show(() -> { third.bind(first.getLocalSocketAddress()); return "bound"; });
        }
        select();
    }

    @SuppressWarnings("unchecked")
    static void exercise(Set<SocketOption<?>> supported, Setter setter, Getter getter) {
        for (SocketOption<?> each : List.of(SO_KEEPALIVE, SO_REUSEADDR, SO_REUSEPORT, SO_LINGER, SO_SNDBUF, SO_RCVBUF, TCP_NODELAY,
                TCP_KEEPIDLE, TCP_KEEPINTERVAL, TCP_KEEPCOUNT)) {
            var option = (SocketOption<Object>) each;
            System.out.println(option + " " + option.name() + " " + option.type() + " " + supported.contains(option));
            for (Object value : each.type() == Boolean.class ? List.of(false, true) : List.of(option.name().endsWith("BUF") ? 16384 : 7)) {
                show(() -> setter.set(option, value) != null ? getter.get(option) : null);
            }
        }
    }

    static void select() throws Exception {
        Pipe pipe = Pipe.open();
        try (var selector = Selector.open(); var source = pipe.source(); var sink = pipe.sink()) {
            SelectionKey reading = source.configureBlocking(false).register(selector, 0, "source");
            SelectionKey writing = sink.configureBlocking(false).register(selector, SelectionKey.OP_WRITE, "sink");
            System.out.println(selector.selectNow() + " " + writing.interestOpsAnd(0) + " " + reading.interestOpsOr(SelectionKey.OP_READ));
            show(() -> reading.interestOpsOr(SelectionKey.OP_ACCEPT));
            show(() -> selector.select(key -> System.out.println("none is ready"), 10));
            sink.write(ByteBuffer.allocate(1));
            show(() -> selector.select(key -> System.out.println(key.attachment() + " " + key.readyOps())));
            show(() -> selector.selectedKeys().equals(Set.of(writing)));
            show(() -> selector.select(key -> {}, -1));
            show(() -> selector.selectNow(null));
            show(() -> selector.selectNow(key -> { throw new IllegalStateException(); }));
            show(() -> selector.selectNow(key -> show(() -> { selector.close(); return "closed"; })));
        }
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e.getClass());
        }
    }
}
