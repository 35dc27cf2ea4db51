package desugar.backport;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.ProtocolFamily;
import java.net.StandardProtocolFamily;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

@Backports(Selector.class)
final class SelectorMethods {
    public static int select(Selector self, Consumer<SelectionKey> action, long timeout) throws IOException {
        if (timeout < 0) {
            throw new IllegalArgumentException("Negative timeout");
        }
        return forEachReady(self, Objects.requireNonNull(action), timeout);
    }

    public static int select(Selector self, Consumer<SelectionKey> action) throws IOException {
        return self.select(action, 0);
    }

    public static int selectNow(Selector self, Consumer<SelectionKey> action) throws IOException {
        return forEachReady(self, Objects.requireNonNull(action), -1);
    }

    private static int forEachReady(Selector selector, Consumer<SelectionKey> action, long timeout) throws IOException {
        synchronized (selector) {
            Set<SelectionKey> selected = selector.selectedKeys();
            synchronized (selected) {
                SelectionKey[] earlier = selected.toArray(new SelectionKey[0]);
                selected.clear();
                SelectionKey[] ready;
                try {
                    ready = (timeout < 0 ? selector.selectNow() : selector.select(timeout)) == 0 ? new SelectionKey[0] : selected.toArray(new SelectionKey[0]);
                } finally {
                    selected.clear();
                    restore(selector, earlier);
                }
                int count = 0;
                for (SelectionKey key : ready) {
                    if (key.isValid()) { // An earlier action may have cancelled it.
                        action.accept(key);
                        count++;
                    }
                    if (!selector.isOpen()) {
                        throw new ClosedSelectorException();
                    }
                }
                return count;
            }
        }
    }

    /** The JDK's selectors keep their selected keys. Another selector may drop them, as the specification's default does. */
    @SuppressWarnings("unchecked")
    private static void restore(Selector selector, SelectionKey[] keys) {
        try {
            for (SelectionKey key : keys) {
                Field growable = Class.forName("sun.nio.ch.SelectorImpl").getDeclaredField("selectedKeys");
                growable.setAccessible(true);
                if (key.isValid()) {
                    ((Set<SelectionKey>) growable.get(selector)).add(key);
                }
            }
        } catch (ReflectiveOperationException | RuntimeException anotherSelector) {
            // The keys are selected again while they are ready.
        }
    }
}

@Backports(SelectionKey.class)
final class SelectionKeyMethods {
    public static int interestOpsOr(SelectionKey self, int operations) {
        synchronized (self) {
            int before = self.interestOps();
            self.interestOps(before | operations);
            return before;
        }
    }

    public static int interestOpsAnd(SelectionKey self, int operations) {
        synchronized (self) {
            int before = self.interestOps();
            self.interestOps(before & operations);
            return before;
        }
    }
}

/** Before Java 15 a stream socket serves both versions of IP, if the system has both. */
@Backports(SelectorProvider.class)
final class ChannelsByFamily {
    public static SocketChannel openSocketChannel(SelectorProvider self, ProtocolFamily family) throws IOException {
        check(self, family);
        return self.openSocketChannel();
    }

    public static ServerSocketChannel openServerSocketChannel(SelectorProvider self, ProtocolFamily family) throws IOException {
        check(self, family);
        return self.openServerSocketChannel();
    }

    private static void check(SelectorProvider provider, ProtocolFamily family) throws IOException {
        if (Objects.requireNonNull(family) != StandardProtocolFamily.INET) {
            provider.openDatagramChannel(family).close(); // It throws unless the system has the family.
        }
    }

    @Backports(SocketChannel.class)
    static final class OfSocketChannel {
        public static SocketChannel open(ProtocolFamily family) throws IOException {
            return SelectorProvider.provider().openSocketChannel(family);
        }
    }

    @Backports(ServerSocketChannel.class)
    static final class OfServerSocketChannel {
        public static ServerSocketChannel open(ProtocolFamily family) throws IOException {
            return SelectorProvider.provider().openServerSocketChannel(family);
        }
    }
}
