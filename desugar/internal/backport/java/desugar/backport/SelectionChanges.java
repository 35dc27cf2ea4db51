package desugar.backport;

import desugar.runtime.nio.channels.Selections;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.spi.AbstractSelectableChannel;

@Backports
@Changed(in = 11, of = Selector.class, onAndroid = 0)
final class SelectionChanges {
    public static int select(Selector self) throws IOException {
        return blocksRegistration(self) ? Selections.select(self, 0) : self.select();
    }

    public static int select(Selector self, long timeout) throws IOException {
        return blocksRegistration(self) ? Selections.select(self, timeout) : self.select(timeout);
    }

    /** A selector of another library, which may wrap the JDK's, has rules of its own. */
    static boolean blocksRegistration(Selector selector) {
        return Jvm.release() < 11 && selector.getClass().getClassLoader() == null;
    }
}

@Backports
@Changed(in = 11, of = {SelectableChannel.class, AbstractSelectableChannel.class}, onAndroid = 0)
final class RegistrationChanges {
    public static SelectionKey register(SelectableChannel self, Selector selector, int operations) throws ClosedChannelException {
        return register(self, selector, operations, null);
    }

    public static SelectionKey register(SelectableChannel self, Selector selector, int operations, Object attachment) throws ClosedChannelException {
        return SelectionChanges.blocksRegistration(selector)
                ? Selections.register(self, selector, operations, attachment) : self.register(selector, operations, attachment);
    }
}
