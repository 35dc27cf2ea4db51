package desugar.runtime.net.http;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** A client's idle connections. They expire, so a client that is never closed leaves nothing behind. */
final class ConnectionPool {
    private final long keepAliveNanos = TimeUnit.SECONDS.toNanos(NetProperties.getInt("jdk.httpclient.keepalive.timeout", 30));
    private final int capacity = NetProperties.getInt("jdk.httpclient.connectionPoolSize", 0);

    /** The oldest comes first. */
    private final ArrayDeque<Idle> idle = new ArrayDeque<>();
    private Future<?> sweep;
    private boolean closed;

    /** Returns null if there is none. */
    synchronized Connection take(String key) {
        for (Iterator<Idle> i = idle.descendingIterator(); i.hasNext(); ) {
            Connection connection = i.next().connection;
            if (connection.key.equals(key)) {
                i.remove();
                if (connection.isQuiet()) {
                    return connection;
                }
                connection.close();
            }
        }
        return null;
    }

    synchronized void put(Connection connection) {
        if (closed) {
            connection.close();
            return;
        }
        if (capacity > 0 && idle.size() >= capacity) {
            idle.remove().connection.close();
        }
        idle.add(new Idle(connection));
        if (sweep == null) {
            closeExpired();
        }
    }

    private synchronized void closeExpired() {
        sweep = null;
        while (sweep == null && !idle.isEmpty()) {
            long left = keepAliveNanos - (System.nanoTime() - idle.element().since);
            if (left > 0) {
                sweep = Workers.after(Duration.ofNanos(left), this::closeExpired);
            } else {
                idle.remove().connection.close();
            }
        }
    }

    synchronized void close() {
        closed = true;
        while (!idle.isEmpty()) {
            idle.remove().connection.close();
        }
        if (sweep != null) {
            sweep.cancel(false);
        }
    }

    private static final class Idle {
        final Connection connection;
        final long since = System.nanoTime();

        Idle(Connection connection) {
            this.connection = connection;
        }
    }
}
