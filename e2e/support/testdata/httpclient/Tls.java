package httpclient;

import java.io.ByteArrayInputStream;
import java.security.*;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import javax.net.ssl.*;

/** A self-signed certificate for localhost, which was made for this test and protects nothing. */
class Tls {
    static final String KEY = """
            MEECAQAwEwYHKoZIzj0CAQYIKoZIzj0DAQcEJzAlAgEBBCB2wrim8cMKFzHoU3c7
            NWJgJxEI2boJJvoiN8gaVQ6e7Q==""";
    static final String CERTIFICATE = """
            MIIBVTCB/aADAgECAghhFkmDhmLqAjAKBggqhkjOPQQDAzAUMRIwEAYDVQQDEwls
            b2NhbGhvc3QwIBcNMjAwMTAxMTUwMTA5WhgPMjExOTEyMDgxNTAxMDlaMBQxEjAQ
            BgNVBAMTCWxvY2FsaG9zdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABGZjWl0G
            ecDNA82DYFym8COIAo1SBVdthhnbNqfeNHQ7UO9bA3+fp8h196Qj1qc5kIHy/mS9
            +3ofQ63FcJz91nmjNzA1MB0GA1UdDgQWBBTJVP1pt+v7ejURFqlWKSilHjSVwzAU
            BgNVHREEDTALgglsb2NhbGhvc3QwCgYIKoZIzj0EAwMDRwAwRAIgJKjd4J5h494n
            OCmf6rP239kWQ4dSwRQGwqM/GUeXVakCIEKVGmmRWvxDHcU3GQNmLZ4+1Rbg9lhv
            cELGko/JOnpP""";

    static SSLContext context() throws Exception {
        var certificate = CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(Base64.getMimeDecoder().decode(CERTIFICATE)));
        var key = KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(KEY)));
        var store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setKeyEntry("localhost", key, new char[0], new Certificate[] {certificate});
        var keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(store, new char[0]);
        var trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        var context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }
}
