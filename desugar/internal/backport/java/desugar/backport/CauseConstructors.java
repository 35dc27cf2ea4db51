package desugar.backport;

import java.io.IOException;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.net.SocketException;
import java.security.InvalidParameterException;
import java.sql.SQLException;
import java.util.NoSuchElementException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLKeyException;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLProtocolException;

/** Each method returns the message for an older constructor. The passes set the cause once the object is made. */
@Backports({
    IOException.class, InternalError.class, LinkageError.class, NoSuchElementException.class, SQLException.class,
    InvalidClassException.class, InvalidObjectException.class, InvalidParameterException.class, ObjectStreamException.class, SocketException.class,
    SSLHandshakeException.class, SSLKeyException.class, SSLPeerUnverifiedException.class, SSLProtocolException.class,
})
final class CauseConstructors {
    public static String construct(String message, Throwable cause) {
        return message;
    }

    public static String construct(Throwable cause) {
        return cause == null ? null : cause.toString();
    }

    /** Its one older constructor turns a null message into "null". */
    @Backports(AssertionError.class)
    static final class OfAssertionError {
        public static Object construct(String message, Throwable cause) {
            return message;
        }
    }
}

@Backports(InvalidClassException.class)
final class InvalidClasses {
    public static InvalidClassException create(String className, String reason, Throwable cause) {
        return (InvalidClassException) new InvalidClassException(className, reason).initCause(cause);
    }
}
