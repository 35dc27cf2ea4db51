package desugar.runtime.net.http;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The grammar of header fields, from RFC 9110, and the checks that several builders make. */
final class Syntax {
    private Syntax() {}

    static boolean isToken(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c >= 0x7f || "\"(),/:;<=>?@[\\]{}".indexOf(c) >= 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    static boolean isFieldValue(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' && c != '\t' || c == 0x7f || c > 0xff) {
                return false;
            }
        }
        return true;
    }

    /** Splits at each separator that is outside quotes, trims the parts, and leaves out the empty ones. */
    static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        boolean quoted = false;
        for (int start = 0, i = 0; i <= text.length(); i++) {
            if (i == text.length() || !quoted && text.charAt(i) == separator) {
                String part = text.substring(start, i).trim();
                if (!part.isEmpty()) {
                    parts.add(part);
                }
                start = i + 1;
            } else if (text.charAt(i) == '"') {
                quoted = !quoted;
            } else if (quoted && text.charAt(i) == '\\' && i + 1 < text.length()) {
                i++;
            }
        }
        return parts;
    }

    /** Reports whether a comma-separated list, in any of a field's values, has the word. */
    static boolean lists(List<String> values, String word) {
        for (String value : values) {
            for (String part : split(value, ',')) {
                if (part.equalsIgnoreCase(word)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Finds {@code name=value} among the parts, and returns the value as it is written, or null. */
    static String parameter(List<String> parts, String name) {
        for (String part : parts) {
            int equals = part.indexOf('=');
            if (equals > 0 && part.substring(0, equals).trim().equalsIgnoreCase(name)) {
                return part.substring(equals + 1).trim();
            }
        }
        return null;
    }

    static String unquote(String value) {
        boolean quoted = value != null && value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"");
        return quoted ? value.substring(1, value.length() - 1).replaceAll("\\\\(.)", "$1") : value;
    }

    static Duration positive(Duration duration) {
        if (Objects.requireNonNull(duration).isNegative() || duration.isZero()) {
            throw new IllegalArgumentException("Invalid duration: " + duration);
        }
        return duration;
    }
}
