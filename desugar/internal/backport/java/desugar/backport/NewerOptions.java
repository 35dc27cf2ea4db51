package desugar.backport;

import desugar.runtime.net.NewerSocketOption;
import java.io.IOException;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import jdk.net.ExtendedSocketOptions;

/** Serves the options that the running JVM does not know, and passes the others on. */
final class NewerOptions {
    static boolean isOfJvm(NetworkChannel channel) {
        return channel.getClass().getName().startsWith("sun.nio.ch.");
    }

    static Set<SocketOption<?>> addedTo(Set<SocketOption<?>> known, boolean overTcp) {
        Set<SocketOption<?>> all = new HashSet<>(known);
        for (SocketOption<?> option : new SocketOption<?>[] {
            StandardSocketOptions.SO_REUSEPORT, ExtendedSocketOptions.TCP_QUICKACK,
            ExtendedSocketOptions.TCP_KEEPIDLE, ExtendedSocketOptions.TCP_KEEPINTERVAL, ExtendedSocketOptions.TCP_KEEPCOUNT,
        }) {
            if (option instanceof NewerSocketOption && ((NewerSocketOption<?>) option).isSupported(overTcp)) {
                all.add(option);
            }
        }
        return all.size() == known.size() && Jvm.release() > 8 ? known : Collections.unmodifiableSet(all);
    }

    static <T> NetworkChannel set(NetworkChannel channel, SocketOption<T> option, T value) throws IOException {
        if (!isNewer(channel, option)) {
            return channel.setOption(option, value);
        }
        checkValue(option, value);
        synchronized (lockOf(channel)) {
            ((NewerSocketOption<T>) option).set(opened(channel), value);
        }
        return channel;
    }

    static <T> T get(NetworkChannel channel, SocketOption<T> option) throws IOException {
        if (!isNewer(channel, option)) {
            return channel.getOption(option);
        }
        synchronized (lockOf(channel)) {
            return ((NewerSocketOption<T>) option).get(opened(channel));
        }
    }

    private static boolean isNewer(NetworkChannel channel, SocketOption<?> option) {
        return option instanceof NewerSocketOption && isOfJvm(channel) && ((NewerSocketOption<?>) option).isSupported(!(channel instanceof DatagramChannel));
    }

    /** The lock keeps the channel from being closed, and its descriptor from going to another socket. */
    private static Object lockOf(NetworkChannel channel) {
        Object lock = NewerSocketOption.fieldOf(channel, "stateLock");
        return lock != null ? lock : channel;
    }

    private static NetworkChannel opened(NetworkChannel channel) throws ClosedChannelException {
        if (!channel.isOpen()) {
            throw new ClosedChannelException();
        }
        return channel;
    }

    static void checkValue(SocketOption<?> option, Object value) {
        if (!option.type().isInstance(value)) {
            throw new IllegalArgumentException("Invalid value '" + value + "'");
        }
    }

    static RuntimeException unsupported(SocketOption<?> option) {
        return new UnsupportedOperationException("'" + option + "' not supported");
    }
}
