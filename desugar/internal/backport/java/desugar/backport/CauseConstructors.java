package desugar.backport;

import java.io.IOException;
import java.sql.SQLException;
import java.util.NoSuchElementException;

/** Each method returns the message for an older constructor. The passes set the cause once the object is made. */
@Backports({IOException.class, InternalError.class, LinkageError.class, NoSuchElementException.class, SQLException.class})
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
