package desugar.backport;

import desugar.runtime.net.ssl.Retransmissions;
import javax.net.ssl.SSLParameters;

/**
 * An older provider cannot be given these settings, so they keep their defaults. The setters serve code that copies
 * parameters. A restriction must never be dropped silently, so any other value throws, and each call is a finding.
 */
@Backports(SSLParameters.class)
final class SslParametersMethods {
    public static boolean getEnableRetransmissions(SSLParameters self) {
        return Retransmissions.areEnabled(self);
    }

    public static void setEnableRetransmissions(SSLParameters self, boolean enabled) {
        Retransmissions.enable(self, enabled);
    }

    public static int getMaximumPacketSize(SSLParameters self) {
        return 0;
    }

    public static void setMaximumPacketSize(SSLParameters self, int size) {
        if (size < 0) {
            throw new IllegalArgumentException("The maximum packet size cannot be negative");
        }
        requireDefault(size == 0, "a maximum packet size");
    }

    public static String[] getSignatureSchemes(SSLParameters self) {
        return null;
    }

    public static void setSignatureSchemes(SSLParameters self, String[] schemes) {
        requireDefault(schemes == null, "signature schemes");
    }

    public static String[] getNamedGroups(SSLParameters self) {
        return null;
    }

    public static void setNamedGroups(SSLParameters self, String[] groups) {
        requireDefault(groups == null, "named groups");
    }

    private static void requireDefault(boolean isDefault, String setting) {
        if (!isDefault) {
            throw new UnsupportedOperationException("This JVM's TLS cannot be given " + setting);
        }
    }
}
