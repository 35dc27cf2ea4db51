package desugar.runtime.nio.channels;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Before Java 11, registering a channel waits until the selector's current selection ends, which may be never.
 * So a registration ends that selection, and the next one waits for the registration.
 */
public final class Selections {
    private static final Map<Selector, Selections> BY_SELECTOR = new WeakHashMap<Selector, Selections>();

    private int selecting;

    private Selections() {}

    private static synchronized Selections of(Selector selector) {
        Selections selections = BY_SELECTOR.get(selector);
        if (selections == null) {
            BY_SELECTOR.put(selector, selections = new Selections());
        }
        return selections;
    }

    /** A timeout of 0 means none. */
    public static int select(Selector selector, long timeout) throws IOException {
        Selections selections = of(selector);
        selections.count(1);
        try {
            return selector.select(timeout);
        } finally {
            selections.count(-1);
        }
    }

    public static SelectionKey register(SelectableChannel channel, Selector selector, int operations, Object attachment) throws ClosedChannelException {
        Selections selections = of(selector);
        synchronized (selections) {
            // Without a selection in progress, a wakeup would end the next one early.
            if (selections.selecting > 0) {
                selector.wakeup();
            }
            return channel.register(selector, operations, attachment);
        }
    }

    private synchronized void count(int change) {
        selecting += change;
    }
}
