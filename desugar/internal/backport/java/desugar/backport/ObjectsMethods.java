package desugar.backport;

import java.util.Objects;

@Backports(Objects.class)
final class ObjectsMethods {
    public static <T> T requireNonNull(T value) {
        if (value == null) {
            throw new NullPointerException();
        }
        return value;
    }
}
