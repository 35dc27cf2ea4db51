package desugar.backport;

import desugar.runtime.lang.JdkMethod;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.security.spec.EncodedKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import javax.security.auth.Subject;

@Backports(KeyStore.class)
final class KeyStoreMethods {
    public static KeyStore getInstance(File file, char[] password) throws IOException, GeneralSecurityException {
        JdkMethod own = new JdkMethod(KeyStore.class, "getInstance", File.class, char[].class);
        if (own.exists()) {
            return (KeyStore) own.call(null, file, password); // It also asks the other providers.
        }
        KeyStore store = KeyStore.getInstance(typeOf(file));
        try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
            store.load(in, password);
        }
        return store;
    }

    private static String typeOf(File file) throws IOException, KeyStoreException {
        if (!file.isFile()) {
            throw new IllegalArgumentException("File does not exist or it does not refer to a normal file: " + file);
        }
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            int magic = file.length() < 4 ? 0 : in.readInt();
            if (magic == 0xfeedfeed || magic == 0xcececece) {
                return magic == 0xfeedfeed ? "JKS" : "JCEKS";
            } else if (magic >>> 23 == 0x61 || (magic & 0xff80ffff) == 0x30000201) { // a long sequence of ASN.1, or a short one that begins with a number
                return "PKCS12";
            }
        }
        throw new KeyStoreException("Unrecognized keystore format. Please load it with a specified type");
    }
}

@Backports({EncodedKeySpec.class, PermissionCollection.class})
final class SecurityMethods {
    /** A spec that was given an algorithm is of a subclass that overrides this. */
    public static String getAlgorithm(EncodedKeySpec self) {
        return null;
    }

    public static Stream<Permission> elementsAsStream(PermissionCollection self) {
        return Collections.list(self.elements()).stream();
    }

    static String checkAlgorithm(String algorithm) {
        if (Objects.requireNonNull(algorithm, "algorithm name may not be null").isEmpty()) {
            throw new IllegalArgumentException("algorithm name may not be empty");
        }
        return algorithm;
    }
}

@Backports(PKCS8EncodedKeySpec.class)
final class PKCS8KeySpecs {
    public static PKCS8EncodedKeySpec create(byte[] key, String algorithm) {
        return new WithAlgorithm(key, algorithm);
    }

    static final class WithAlgorithm extends PKCS8EncodedKeySpec {
        private final String algorithm;

        WithAlgorithm(byte[] key, String algorithm) {
            super(key);
            this.algorithm = SecurityMethods.checkAlgorithm(algorithm);
        }

        @Override
        public String getAlgorithm() {
            return algorithm;
        }
    }
}

@Backports(X509EncodedKeySpec.class)
final class X509KeySpecs {
    public static X509EncodedKeySpec create(byte[] key, String algorithm) {
        return new WithAlgorithm(key, algorithm);
    }

    static final class WithAlgorithm extends X509EncodedKeySpec {
        private final String algorithm;

        WithAlgorithm(byte[] key, String algorithm) {
            super(key);
            this.algorithm = SecurityMethods.checkAlgorithm(algorithm);
        }

        @Override
        public String getAlgorithm() {
            return algorithm;
        }
    }
}

/** Before Java 18 the subject is a part of the access control context. From Java 24 on it cannot be. */
@Backports(Subject.class)
@SuppressWarnings("removal")
final class SubjectMethods {
    public static Subject current() {
        return Jvm.release() >= 18 ? (Subject) new JdkMethod(Subject.class, "current").call(null) : Subject.getSubject(java.security.AccessController.getContext());
    }

    @SuppressWarnings("unchecked")
    public static <T> T callAs(Subject subject, Callable<T> action) {
        Objects.requireNonNull(action);
        if (Jvm.release() >= 18) {
            return (T) new JdkMethod(Subject.class, "callAs", Subject.class, Callable.class).call(null, subject, action);
        }
        try {
            return Subject.doAs(subject, (PrivilegedExceptionAction<T>) action::call);
        } catch (PrivilegedActionException e) {
            throw new CompletionException(e.getException());
        } catch (RuntimeException e) {
            throw new CompletionException(e);
        }
    }
}
