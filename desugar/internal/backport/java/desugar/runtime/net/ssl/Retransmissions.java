package desugar.runtime.net.ssl;

import desugar.runtime.lang.WeakIdentityMap;
import javax.net.ssl.SSLParameters;

/** The setting matters only to DTLS, which an older JVM lacks. So it is only remembered. */
public final class Retransmissions {
    private static final WeakIdentityMap<SSLParameters, Boolean> ENABLED = new WeakIdentityMap<SSLParameters, Boolean>();

    private Retransmissions() {}

    public static boolean areEnabled(SSLParameters parameters) {
        return !Boolean.FALSE.equals(ENABLED.get(parameters));
    }

    public static void enable(SSLParameters parameters, boolean enabled) {
        ENABLED.put(parameters, enabled);
    }
}
