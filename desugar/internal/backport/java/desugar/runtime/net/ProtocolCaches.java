package desugar.runtime.net;

import java.net.URLConnection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Whether the connections of each protocol may use caches. An older JVM has one such setting for all protocols. A connection
 * is always free to do without a cache, so that setting is turned off for as long as any protocol forbids caches.
 */
public final class ProtocolCaches {
    private static final Map<String, Boolean> BY_PROTOCOL = new HashMap<String, Boolean>();

    /** The JVM's setting is static, but only a connection gives access to it. */
    private static final URLConnection ANY = new URLConnection(null) {
        @Override
        public void connect() {
            throw new IllegalStateException();
        }
    };

    /** What the JVM's setting was before it was turned off here, or null. */
    private static Boolean forOthers;

    private ProtocolCaches() {}

    public static synchronized void set(String protocol, boolean useCaches) {
        BY_PROTOCOL.put(protocol.toLowerCase(Locale.US), useCaches);
        boolean isForbidden = BY_PROTOCOL.containsValue(false);
        if (isForbidden && forOthers == null) {
            forOthers = ANY.getDefaultUseCaches();
            ANY.setDefaultUseCaches(false);
        } else if (!isForbidden && forOthers != null) {
            ANY.setDefaultUseCaches(forOthers);
            forOthers = null;
        }
    }

    public static synchronized boolean get(String protocol) {
        Boolean own = BY_PROTOCOL.get(protocol.toLowerCase(Locale.US));
        return own != null ? own : forOthers != null ? forOthers : ANY.getDefaultUseCaches();
    }
}
