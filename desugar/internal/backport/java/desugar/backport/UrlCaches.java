package desugar.backport;

import desugar.runtime.net.ProtocolCaches;
import java.net.URLConnection;

@Backports(URLConnection.class)
final class UrlCaches {
    public static void setDefaultUseCaches(String protocol, boolean useCaches) throws Exception {
        if (Jvm.release() >= 9) {
            URLConnection.class.getMethod("setDefaultUseCaches", String.class, boolean.class).invoke(null, protocol.toString(), useCaches);
        } else {
            ProtocolCaches.set(protocol, useCaches);
        }
    }

    public static boolean getDefaultUseCaches(String protocol) throws Exception {
        if (Jvm.release() >= 9) {
            return (Boolean) URLConnection.class.getMethod("getDefaultUseCaches", String.class).invoke(null, protocol.toString());
        }
        return ProtocolCaches.get(protocol);
    }
}
