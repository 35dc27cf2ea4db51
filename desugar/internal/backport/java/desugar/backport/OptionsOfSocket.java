package desugar.backport;

import static java.net.StandardSocketOptions.IP_MULTICAST_IF;
import static java.net.StandardSocketOptions.IP_MULTICAST_LOOP;
import static java.net.StandardSocketOptions.IP_MULTICAST_TTL;
import static java.net.StandardSocketOptions.IP_TOS;
import static java.net.StandardSocketOptions.SO_BROADCAST;
import static java.net.StandardSocketOptions.SO_KEEPALIVE;
import static java.net.StandardSocketOptions.SO_LINGER;
import static java.net.StandardSocketOptions.SO_RCVBUF;
import static java.net.StandardSocketOptions.SO_REUSEADDR;
import static java.net.StandardSocketOptions.SO_SNDBUF;
import static java.net.StandardSocketOptions.TCP_NODELAY;

import desugar.runtime.net.NewerSocketOption;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.DatagramSocketImpl;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketOption;
import java.net.SocketOptions;
import java.nio.channels.NetworkChannel;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import javax.net.ssl.SSLSocket;

/** The options of a socket before Java 9. A standard one goes to the socket's older method for it, which a wrapper passes on. */
abstract class OptionsOfSocket {
    final Object socket;
    private final Class<?> kind;
    private final NetworkChannel channel;
    private final boolean isClosed;
    private final Collection<SocketOption<?>> standard;

    OptionsOfSocket(Object socket, Class<?> kind, NetworkChannel channel, boolean isClosed, SocketOption<?>... standard) {
        this.socket = socket;
        this.kind = kind;
        this.channel = channel;
        this.isClosed = isClosed;
        this.standard = Arrays.asList(standard);
    }

    abstract void setStandard(SocketOption<?> option, Object value) throws IOException;

    abstract Object getStandard(SocketOption<?> option) throws IOException;

    final Set<SocketOption<?>> supported() {
        if (channel != null) {
            return NewerOptions.addedTo(channel.supportedOptions(), kind != DatagramSocket.class);
        }
        Set<SocketOption<?>> options = new HashSet<>(standard);
        try {
            for (Object extended : (Set<?>) extensions().getMethod("supportedOptions", Class.class).invoke(null, kind)) {
                options.add((SocketOption<?>) extended);
            }
        } catch (ReflectiveOperationException beforeUpdate20) {
            // The JVM has no options of its own.
        }
        return NewerOptions.addedTo(options, kind != DatagramSocket.class);
    }

    final <T> void set(SocketOption<T> option, T value) throws IOException {
        if (channel != null) {
            NewerOptions.set(channel, option, value);
            return;
        }
        check(option);
        NewerOptions.checkValue(option, value);
        if (option == SO_SNDBUF || option == SO_RCVBUF) {
            setStandard(option, Math.max(1, inRange(value, Integer.MAX_VALUE, "Invalid send/receive buffer size"))); // The older methods refuse 0.
        } else if (option == IP_TOS || option == IP_MULTICAST_TTL) {
            setStandard(option, inRange(value, 255, option == IP_TOS ? "Invalid IP_TOS value" : "Invalid TTL/hop value"));
        } else if (standard.contains(option)) {
            setStandard(option, value);
        } else if (option instanceof NewerSocketOption) {
            ((NewerSocketOption<?>) option).set(implementation(), value);
        } else {
            NewerSocketOption.call(extensions(), "setOption", new Class<?>[] {kind, SocketOption.class, Object.class}, null, transport(), option, value);
        }
    }

    final <T> T get(SocketOption<T> option) throws IOException {
        if (channel != null) {
            return NewerOptions.get(channel, option);
        }
        check(option);
        if (option instanceof NewerSocketOption) {
            return ((NewerSocketOption<T>) option).get(implementation());
        }
        return option.type().cast(standard.contains(option) ? getStandard(option)
                : NewerSocketOption.call(extensions(), "getOption", new Class<?>[] {kind, SocketOption.class}, null, transport(), option));
    }

    private void check(SocketOption<?> option) throws SocketException {
        Objects.requireNonNull(option);
        if (isClosed) {
            throw new SocketException("Socket is closed");
        } else if (!standard.contains(option) && !supported().contains(option)) {
            throw NewerOptions.unsupported(option);
        }
    }

    private static int inRange(Object value, int most, String message) {
        if ((Integer) value < 0 || (Integer) value > most) {
            throw new IllegalArgumentException(message);
        }
        return (Integer) value;
    }

    private static Class<?> extensions() {
        try {
            return Class.forName("jdk.net.Sockets");
        } catch (ClassNotFoundException absent) {
            return Object.class; // It lacks the methods.
        }
    }

    /** Returns the socket itself, or the one over which it speaks TLS. */
    private Object transport() {
        Object below = socket instanceof SSLSocket ? NewerSocketOption.fieldOf(socket, "self") : null;
        return below instanceof Socket ? below : socket;
    }

    /** The system's socket is made at the first call of getImpl. */
    final Object implementation() throws IOException {
        return NewerSocketOption.call(kind, "getImpl", new Class<?>[0], transport());
    }

    static final class Client extends OptionsOfSocket {
        Client(Socket socket) {
            super(socket, Socket.class, socket.getChannel(), socket.isClosed(), SO_SNDBUF, SO_RCVBUF, SO_KEEPALIVE, SO_REUSEADDR, SO_LINGER, TCP_NODELAY, IP_TOS);
        }

        @Override
        void setStandard(SocketOption<?> option, Object value) throws IOException {
            Socket self = (Socket) socket;
            if (option == SO_SNDBUF) {
                self.setSendBufferSize((Integer) value);
            } else if (option == SO_RCVBUF) {
                self.setReceiveBufferSize((Integer) value);
            } else if (option == SO_KEEPALIVE) {
                self.setKeepAlive((Boolean) value);
            } else if (option == SO_REUSEADDR) {
                self.setReuseAddress((Boolean) value);
            } else if (option == SO_LINGER) {
                self.setSoLinger((Integer) value >= 0, (Integer) value);
            } else if (option == TCP_NODELAY) {
                self.setTcpNoDelay((Boolean) value);
            } else {
                self.setTrafficClass((Integer) value);
            }
        }

        @Override
        Object getStandard(SocketOption<?> option) throws IOException {
            Socket self = (Socket) socket;
            if (option.type() == Boolean.class) {
                return option == SO_KEEPALIVE ? self.getKeepAlive() : option == SO_REUSEADDR ? self.getReuseAddress() : self.getTcpNoDelay();
            }
            return option == SO_SNDBUF ? self.getSendBufferSize() : option == SO_RCVBUF ? self.getReceiveBufferSize()
                    : option == SO_LINGER ? self.getSoLinger() : self.getTrafficClass();
        }
    }

    static final class Server extends OptionsOfSocket {
        Server(ServerSocket socket) {
            super(socket, ServerSocket.class, socket.getChannel(), socket.isClosed(), SO_RCVBUF, SO_REUSEADDR, IP_TOS);
        }

        @Override
        void setStandard(SocketOption<?> option, Object value) throws IOException {
            if (option == SO_RCVBUF) {
                ((ServerSocket) socket).setReceiveBufferSize((Integer) value);
            } else if (option == SO_REUSEADDR) {
                ((ServerSocket) socket).setReuseAddress((Boolean) value);
            } else {
                ((SocketOptions) implementation()).setOption(SocketOptions.IP_TOS, value);
            }
        }

        @Override
        Object getStandard(SocketOption<?> option) throws IOException {
            if (option == IP_TOS) {
                return ((SocketOptions) implementation()).getOption(SocketOptions.IP_TOS);
            }
            return option == SO_RCVBUF ? (Object) ((ServerSocket) socket).getReceiveBufferSize() : (Object) ((ServerSocket) socket).getReuseAddress();
        }
    }

    static final class Datagram extends OptionsOfSocket {
        Datagram(DatagramSocket socket) {
            super(socket, DatagramSocket.class, socket.getChannel(), socket.isClosed(),
                    SO_SNDBUF, SO_RCVBUF, SO_REUSEADDR, SO_BROADCAST, IP_TOS, IP_MULTICAST_IF, IP_MULTICAST_TTL, IP_MULTICAST_LOOP);
        }

        @Override
        void setStandard(SocketOption<?> option, Object value) throws IOException {
            DatagramSocket self = (DatagramSocket) socket;
            if (option == SO_SNDBUF) {
                self.setSendBufferSize((Integer) value);
            } else if (option == SO_RCVBUF) {
                self.setReceiveBufferSize((Integer) value);
            } else if (option == SO_REUSEADDR) {
                self.setReuseAddress((Boolean) value);
            } else if (option == SO_BROADCAST) {
                self.setBroadcast((Boolean) value);
            } else if (option == IP_TOS) {
                self.setTrafficClass((Integer) value);
            } else if (option == IP_MULTICAST_TTL) {
                NewerSocketOption.call(DatagramSocketImpl.class, "setTimeToLive", new Class<?>[] {int.class}, implementation(), value);
            } else if (option == IP_MULTICAST_IF) {
                ((SocketOptions) implementation()).setOption(SocketOptions.IP_MULTICAST_IF2, value);
            } else {
                ((SocketOptions) implementation()).setOption(SocketOptions.IP_MULTICAST_LOOP, !(Boolean) value); // There, true turns it off.
            }
        }

        @Override
        Object getStandard(SocketOption<?> option) throws IOException {
            DatagramSocket self = (DatagramSocket) socket;
            if (option == IP_MULTICAST_TTL) {
                return NewerSocketOption.call(DatagramSocketImpl.class, "getTimeToLive", new Class<?>[0], implementation());
            } else if (option == IP_MULTICAST_IF) {
                NetworkInterface chosen = (NetworkInterface) ((SocketOptions) implementation()).getOption(SocketOptions.IP_MULTICAST_IF2);
                return chosen == null || chosen.getIndex() <= 0 ? null : chosen;
            } else if (option == IP_MULTICAST_LOOP) {
                return !(Boolean) ((SocketOptions) implementation()).getOption(SocketOptions.IP_MULTICAST_LOOP);
            } else if (option.type() == Boolean.class) {
                return option == SO_REUSEADDR ? self.getReuseAddress() : self.getBroadcast();
            }
            return option == SO_SNDBUF ? self.getSendBufferSize() : option == SO_RCVBUF ? self.getReceiveBufferSize() : self.getTrafficClass();
        }
    }
}
