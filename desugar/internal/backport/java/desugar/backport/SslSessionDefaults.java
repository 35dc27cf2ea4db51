package desugar.backport;

import javax.net.ssl.SSLSession;

@Backports(SSLSession.class)
@SuppressWarnings("removal")
final class SslSessionDefaults {
    /** It was abstract before Java 15. The specification says that the default only throws. */
    public static javax.security.cert.X509Certificate[] getPeerCertificateChain(SSLSession self) {
        throw new UnsupportedOperationException("This method is deprecated and marked for removal. Use the getPeerCertificates() method instead.");
    }
}
